//! What surrounds every page, and the front page.

use maud::{DOCTYPE, Markup, html};
use tripleplay::Progress;

use super::controls::icon;
use super::{Form, PAGES, Page};

pub fn home() -> Markup {
    let content = html! {
        section.hero {
            h1 { "Three puzzles, and the real jobs behind them." }
            p { "Everything runs on this computer, and nothing is kept once the tab is closed." }
        }
        .cards { @for page in PAGES {
            a.card href=(page.path) { (icon(page.icon)) h2 { (page.title) } p { (page.purpose) } }
        } }
    };
    document(None, content)
}

/// A page with nothing entered.
pub fn blank(page: &Page) -> Markup {
    let content = html! {
        .title { h1 { (page.title) } p { (page.purpose) } }
        // Some browsers send what they spell-check to a service, and all remember what they complete.
        form method="post" action=(page.path) enctype="multipart/form-data" autocomplete="off"
            spellcheck="false" {
            // Enter in a text box presses a form's first button, which must do no harm.
            button hidden name="do" value="enter" {}
            #page { ((page.draw)(&mut Form::default(), &Progress::default())) }
        }
        #working.toast hidden { "Working" progress aria-label="Progress" {} button { "Cancel" } }
        p #trouble.toast role="alert" {}
    };
    document(Some(page), content)
}

/// What stands in place of a result until there is one.
pub fn placeholder(page: &Page, text: &str) -> Markup {
    html! { .results { .placeholder { (icon(page.icon)) p { (text) } } } }
}

/// Asks the script to start a search, and to leave the old result in view meanwhile. The search is
/// a request of its own, so that to cancel it loses nothing that was entered.
pub fn pending(form: &Form, label: &str) -> Markup {
    html! {
        @if form.get("do") == "cancel" {
            .results { .placeholder { button.primary name="do" value="search" { (label) } } }
        } @else {
            .results data-stale data-then="search" {}
        }
    }
}

fn document(current: Option<&Page>, content: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { @if let Some(page) = current { (page.title) " · " } "tripleplay" }
                link rel="icon" href="/icon.svg";
                link rel="stylesheet" href="/style.css";
                @if current.is_some() { script type="module" src="/page.js" {} }
            }
            body {
                header {
                    a.brand href="/" { img src="/icon.svg" alt=""; "tripleplay" }
                    nav { @for page in PAGES {
                        @let here = current.is_some_and(|current| current.path == page.path);
                        a href=(page.path) aria-current=[here.then_some("page")] { (page.title) }
                    } }
                    @if current.is_some() {
                        button #clear title="Forget everything entered on any page of this tab" { "Clear" }
                    }
                }
                main { (content) }
            }
        }
    }
}
