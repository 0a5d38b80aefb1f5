//! Earlier charts. Each is kept in the form as its bytes in base 64, a space and its name.

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::seats::{Class, Previous};
use tripleplay::sheet::Workbook;

use super::Form;
use crate::web::controls::{CROSS, error, file_button, icon};

const FIELD: &str = "aim-earlier";

/// Takes in the files that were just chosen, and applies `forget N`.
pub fn apply_action(form: &mut Form) {
    let chosen = form
        .files("earlier")
        .map(|file| format!("{} {}", BASE64_STANDARD.encode(&file.bytes), file.name));
    let mut kept = form.all(FIELD).map(str::to_owned).chain(chosen).unique().collect_vec();
    if let ("forget", &[index]) = form.action().parts()
        && index < kept.len()
    {
        kept.remove(index);
    }
    form.set_all(FIELD, kept);
}

fn files(form: &Form) -> impl Iterator<Item = (&str, &str)> {
    form.all(FIELD).filter_map(|file| file.split_once(' '))
}

/// The charts that could be read, and what is wrong with the others.
#[derive(Default)]
pub struct Earlier {
    pub charts: Vec<Previous>,
    pub faults: Vec<anyhow::Error>,
}

pub fn read(form: &Form, class: &Class) -> Earlier {
    let read = |bytes: &str| {
        anyhow::Ok(Previous::read(&Workbook::read(&*BASE64_STANDARD.decode(bytes)?)?, class)?)
    };
    let results = files(form).map(|(bytes, name)| read(bytes).with_context(|| name.to_owned()));
    let (charts, faults) = results.partition_result();
    Earlier { charts, faults }
}

pub fn controls(form: &Form, Earlier { charts, faults }: &Earlier) -> Markup {
    html! {
        .row {
            (file_button("earlier", "Add an earlier chart"))
            @for (index, (_, name)) in files(form).enumerate() {
                button.chip name="do" value={ "forget " (index) } title="Remove" { (name) (icon(CROSS)) }
            }
        }
        (error(faults.first()))
        p.aside { "Pupils then get other partners than they had in it." }
        @for note in charts.iter().flat_map(Previous::notes).unique() { p.aside { (note) "." } }
        (form.hidden(FIELD))
    }
}
