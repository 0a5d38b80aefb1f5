use std::io::{Cursor, Write};

use itertools::Itertools;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pupil {
    Name,
    Friends,
    Group,
}

impl Field for Pupil {
    const ALL: &[Self] = &[Self::Name, Self::Friends, Self::Group];
    const NAME: Self = Self::Name;
    const OTHER_SECTIONS: &[&str] = &["last year"];

    fn id(self) -> &'static str {
        self.spellings()[0]
    }

    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Name => &["name", "이름"],
            Self::Friends => &["friends", "friend"],
            Self::Group => &["group"],
        }
    }

    fn phrases(self) -> &'static [&'static str] {
        if self == Self::Friends { &["next to"] } else { &[] }
    }

    fn takes_several(self) -> bool {
        self == Self::Friends
    }
}

/// Each row as `line:name:friends:group`.
fn read(bytes: impl AsRef<[u8]>, choices: &[&str]) -> Result<String, Error> {
    let workbook = Workbook::read(bytes.as_ref())?;
    let table = workbook.table(&choices.iter().map(|text| text.parse().unwrap()).collect_vec())?;
    let mut rows = table.rows().map(|row| {
        let friends = table.columns(Pupil::Friends).map(|column| row.cell(column)).join("+");
        format!("{}:{}:{friends}:{}", row.line(), table.name(row), table.cell(row, Pupil::Group))
    });
    Ok(rows.join(" "))
}

#[test]
fn finds_the_table_however_it_is_saved() {
    for (text, rows) in [
        ("name,friends\nAna,Bo;Cy;Di", "2:Ana:Bo;Cy;Di:"),
        ("Name;Friends\r\nAna;Bo, Cy, Di\r\n", "2:Ana:Bo, Cy, Di:"),
        ("Class 3, room 2\r\r\rNAME\tGroup\r\rAna\tF", "6:Ana::F"),
        ("sep=;\nname;group\nAna;F", "3:Ana::F"),
        ("| name | group |\n|---|---|\n| Ana | F |", "3:Ana::F"),
        ("name\nRuiz, Ana\nLi, Bo", "2:Ruiz, Ana:: 3:Li, Bo::"),
        ("Last,First,Friend 1,Friend #2\nRuiz,Ana,Bo,Cy", "2:Ana Ruiz:Bo+Cy:"),
        ("Name,Surname\nAna,Ruiz\nBo Li,Li", "2:Ana Ruiz:: 3:Bo Li::"),
        ("\"last_name, first_name\",group\n\"Ruiz, Ana\",F", "2:Ana Ruiz::F"),
        ("name,Who would you sit next to?\nAna,\"Bo\nCy\"\nBo,", "2:Ana:Bo\nCy: 4:Bo::"),
        ("name,group\nAna,F\nname,group\nBo,M", "2:Ana::F 4:Bo::M"),
        (",Last year,This year\nname,group,group\nAna,1,2", "3:Ana::2"),
        (",Last year\n,name,group\n,Ana,1", "3:Ana::1"),
        ("This and last year,3B\nname,group\nAna,1\nLast year\nBo,2", "3:Ana::1"),
        ("name,Friends (friend)\nAna,Bo", "2:Ana:Bo:"),
        ("\u{feff}이름,group %\n하나,5", "2:하나::"),
    ] {
        assert_eq!(read(text, &[]).unwrap(), rows, "{text:?}");
    }
}

#[test]
fn choices_overrule_what_was_recognised() {
    let text = "Kid,group,Team\nAna,F,Red";
    assert_eq!(read(text, &["name=kid", "group=#3"]).unwrap(), "2:Ana::Red");
    assert_eq!(read(text, &["name=Kid", "group="]).unwrap(), "2:Ana::");
    assert_eq!(read("Ana\nBo", &["name=#1"]).unwrap(), "1:Ana:: 2:Bo::");
    let error = read(text, &["name=Child"]).unwrap_err().to_string();
    assert!(error.contains(r#""Child"; the headers are "Kid", "group" and "Team""#), "{error}");
    assert!(matches!(read(text, &["group=Kid", "group=Team"]), Err(Error::SeveralColumns { .. })));
}

#[test]
fn names_the_encoding() {
    let utf16 = "\u{feff}name\nZoë".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(Workbook::read(&*utf16).unwrap().format().to_string(), "UTF-16LE text");
    assert_eq!(read(utf16, &[]).unwrap(), "2:Zoë::");
}

#[test]
fn refuses_what_is_no_table() {
    assert!(matches!(read(" \n\n", &[]), Err(Error::Empty)));
    assert!(matches!(read(b"\x89PNG\0\0", &[]), Err(Error::NotATable)));
    assert!(matches!(read(b"PK\x03\x04", &[]), Err(Error::Damaged(_))));
    assert!(matches!(read("name\n\"Ana\nBo\n", &[]), Err(Error::OpenQuote { line: 2 })));
    assert!(matches!(Workbook::read(std::io::repeat(b'a')), Err(Error::TooLarge)));
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn refuses_a_workbook_that_unpacks_too_far() {
    let bomb = zipped(&[("xl/sharedStrings.xml", &" ".repeat(MAX_UNPACKED_BYTES + 1))]);
    assert!(matches!(read(bomb, &[]), Err(Error::UnpacksTooLarge)));
}

#[test]
fn measures_an_ods_before_laying_it_out() {
    let ods = |gap: usize| {
        let row = |text| {
            format!(
                r#"<table:table-row><table:table-cell table:number-columns-repeated="{gap}"/><table:table-cell
                office:value-type="string"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
            )
        };
        let content = format!(
            r#"<table:table table:name="A">{}<table:table-row table:number-rows-repeated="{gap}"
            ><table:table-cell/></table:table-row>{}</table:table>"#,
            row("name"),
            row("Ana")
        );
        zipped(&[
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", ""),
            ("content.xml", &content),
        ])
    };
    assert_eq!(read(ods(3), &[]).unwrap(), "5:Ana::");
    assert!(matches!(read(ods(9000), &[]), Err(Error::TooManyCells)));
}

#[cfg(feature = "cli")]
#[test]
fn picks_the_tab_with_the_table_and_bears_a_far_cell() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    workbook.add_worksheet().set_hidden(true).write_column(0, 0, ["name", "Old"]).unwrap();
    let tab = workbook.add_worksheet().write_column(2, 1, ["name", "Ana"]).unwrap();
    tab.write(1_048_575, 16_383, 1).unwrap();
    assert_eq!(read(workbook.save_to_buffer().unwrap(), &[]).unwrap(), "4:Ana:: 1048576:::");
}

#[test]
fn finds_near_names() {
    let names = ["Ivy Marchbank", "Leon Draycott", "강도윤"];
    assert_eq!(near_matches("ivy marchbnak", names), ["Ivy Marchbank"]);
    assert_eq!(near_matches("Leno", names), ["Leon Draycott"]);
    assert_eq!(near_matches("강도운", names), ["강도윤"]);
    assert!(near_matches("Quentin", names).is_empty());
}

#[test]
fn a_name_folds_to_plain_words() {
    assert_eq!(super::fold(" Zoë  O’Hara-Ott"), "zoe ohara ott");
}
