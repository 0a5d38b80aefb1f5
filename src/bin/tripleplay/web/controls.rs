//! Labelled controls, each showing the form's value for its name.

use std::fmt::Display;

use maud::{Markup, Render, html};

use super::Form;

pub const CROSS: &str = "M7 7l10 10M17 7L7 17";

impl Form {
    /// Carries the fields whose names start with `prefix` on to the next request.
    pub fn hidden(&self, prefix: &str) -> Markup {
        html! { @for (name, value) in self.starting(prefix) { input type="hidden" name=(name) value=(value); } }
    }

    pub fn text_area(&self, name: &str, label: &str, hint: &str) -> Markup {
        html! {
            // A parser drops the first line break of a text area, so give it one to drop.
            textarea name=(name) aria-label=(label) placeholder=(hint) wrap="off" {
                "\n" (self.get(name))
            }
        }
    }

    pub fn text_box(&self, name: &str, label: &str, hint: impl Display) -> Markup {
        html! {
            label.field { span { (label) } input name=(name) value=(self.get(name)) placeholder=(hint); }
        }
    }

    pub fn number_box(&self, name: &str, label: &str, hint: impl Display) -> Markup {
        html! {
            label.field {
                span { (label) }
                input name=(name) value=(self.get(name)) placeholder=(hint) inputmode="numeric";
            }
        }
    }

    pub fn check_box(&self, name: &str, label: &str) -> Markup {
        html! { label.check { input type="checkbox" name=(name) checked[self.has(name)]; (label) } }
    }

    pub fn select(
        &self,
        name: &str,
        label: &str,
        options: impl IntoIterator<Item = (impl AsRef<str>, impl Render)>,
    ) -> Markup {
        select(name, label, self.get(name), options)
    }

    /// A few choices side by side.
    pub fn tabs(
        &self,
        name: &str,
        label: &str,
        options: impl IntoIterator<Item = (impl AsRef<str>, impl Render)>,
    ) -> Markup {
        html! {
            .tabs role="radiogroup" aria-label=(label) { @for (value, shown) in options {
                @let value = value.as_ref();
                label { input type="radio" name=(name) value=(value) checked[value == self.get(name)]; (shown) }
            } }
        }
    }
}

/// A menu of values, each with what to show for it.
pub fn select(
    name: &str,
    label: &str,
    chosen: &str,
    options: impl IntoIterator<Item = (impl AsRef<str>, impl Render)>,
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) { @for (value, shown) in options {
                option value=(value.as_ref()) selected[value.as_ref() == chosen] { (shown) }
            } }
        }
    }
}

pub fn file_button(name: &str, label: &str) -> Markup {
    html! { label.button { (label) input type="file" name=(name); } }
}

/// A large number, with a remark beside it.
pub fn figure(label: &str, value: impl Display, remark: Markup) -> Markup {
    html! { p.figure { span { (label) } output aria-label=(label) { (value) } (remark) } }
}

/// Numbers as [`Form::numbers`] reads them.
pub fn spaced(numbers: impl IntoIterator<Item: Display>) -> String {
    itertools::join(numbers, " ")
}

/// The place for an error beside its input. It is always there, so that what follows stays put.
pub fn error(error: Option<impl Display>) -> Markup {
    html! { p.error role="alert" { @if let Some(error) = error { (format!("{error:#}")) } } }
}

/// A line drawing, 24 units square.
pub fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}
