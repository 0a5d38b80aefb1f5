//! Workbooks: `.xlsx`, `.xls` and `.ods`. A small file can claim a huge grid, so each is measured.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::rows::Gatherer;
use super::{Error, MAX_CELLS, MAX_UNPACKED_BYTES, Sheet};

type Bytes<'a> = Cursor<&'a [u8]>;

/// The visible tabs, or `None` if these bytes are no workbook.
pub fn read(bytes: &[u8]) -> Option<Result<Vec<Sheet>, Error>> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => Some(read_zipped(Cursor::new(bytes))),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(read_xls(Cursor::new(bytes))),
        _ => None,
    }
}

fn read_zipped(bytes: Bytes) -> Result<Vec<Sheet>, Error> {
    let mut archive = ZipArchive::new(bytes.clone()).map_err(damaged)?;
    // The sizes that an archive declares may be false.
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Error::UnpacksTooLarge)?;
    }
    let Ok(content) = archive.by_name("content.xml") else { return read_xlsx(bytes) };
    measure_ods(BufReader::new(content))?;
    read_grids(Ods::new(bytes).map_err(damaged)?)
}

fn read_xlsx(bytes: Bytes) -> Result<Vec<Sheet>, Error> {
    let mut workbook = Xlsx::new(bytes).map_err(damaged)?;
    let mut gatherer = Gatherer::default();
    let tabs = visible_tabs(&workbook).into_iter().map(|name| {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let value = Data::from(cell.get_value().clone());
            gatherer.add(row as usize + 1, column as usize, &shown(&value))?;
        }
        Ok(gatherer.sheet(Some(name)))
    });
    tabs.collect()
}

fn read_xls(bytes: Bytes) -> Result<Vec<Sheet>, Error> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    match Xls::new_with_options(bytes, options) {
        Ok(workbook) => read_grids(workbook),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Error::TooManyCells),
        Err(error) => Err(damaged(error)),
    }
}

/// For the formats that calamine lays out in full, empty cells included.
fn read_grids<'a>(
    mut workbook: impl Reader<Bytes<'a>, Error: Display>,
) -> Result<Vec<Sheet>, Error> {
    let mut gatherer = Gatherer::default();
    let tabs = visible_tabs(&workbook).into_iter().map(|name| {
        let grid = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = grid.start().unwrap_or_default();
        for (row, column, value) in grid.used_cells() {
            gatherer.add(top as usize + row + 1, left as usize + column, &shown(value))?;
        }
        Ok(gatherer.sheet(Some(name)))
    });
    tabs.collect()
}

/// Refuses an `.ods` that its repeat counts would blow up, as calamine takes no limit for it.
fn measure_ods(content: impl BufRead) -> Result<(), Error> {
    let repeats = |tag: &BytesStart, name: &str| -> usize {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        attribute.and_then(|found| found.value.parse::<u32>().ok()).map_or(1, |n| n as usize)
    };
    let mut xml = quick_xml::Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let (mut earlier_tabs, mut area, mut width, mut bytes) = (0, 0, 0, 0usize);
    let (mut row, mut column, mut row_repeats, mut copies) = (0, 0, 1, 0);
    loop {
        buffer.clear();
        let before = xml.buffer_position();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().0 {
                "table:table" => (earlier_tabs, area, width, row) = (earlier_tabs + area, 0, 0, 0),
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated").max(1);
                    (row, column, copies) = (row + row_repeats, 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_repeats = repeats(&tag, "table:number-columns-repeated");
                    (column, copies) = (column + column_repeats, 0);
                    let mut keys = tag.attributes().flatten().map(|attribute| attribute.key.0);
                    if keys.any(|key| key.starts_with("office:") || key == "table:formula") {
                        width = column.max(width);
                        area = width.saturating_mul(row);
                        copies = column_repeats.saturating_mul(row_repeats);
                    }
                }
                "text:s" => {
                    bytes = bytes.saturating_add(copies.saturating_mul(repeats(&tag, "text:c")));
                }
                _ => {}
            },
            _ => {}
        }
        let read = (xml.buffer_position() - before) as usize;
        bytes = bytes.saturating_add(read.saturating_mul(copies));
        if area.saturating_add(earlier_tabs) > MAX_CELLS {
            return Err(Error::TooManyCells);
        } else if bytes > MAX_UNPACKED_BYTES {
            return Err(Error::UnpacksTooLarge);
        }
    }
}

fn visible_tabs<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let tabs = workbook.sheets_metadata().iter();
    tabs.filter(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible)
        .map(|tab| tab.name.clone())
        .collect()
}

/// A cell's text. A date must not pass for the number that it is stored as.
fn shown(value: &Data) -> String {
    match value {
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        _ => value.to_string(),
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::Damaged(cause.to_string())
}
