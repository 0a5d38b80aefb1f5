//! The pages. Each is one form, and the form is all of its state.
//!
//! The browser posts the form with the button that was pressed. A page's function applies that
//! action to the fields and draws the form afresh, and the script patches it in. So the server
//! keeps nothing between requests, and the script knows no rule of any job.

mod controls;
mod form;
mod guard;
mod guess;
mod job;
mod layout;
mod lineup;
mod problems;
mod seats;
mod sheet;

use std::io;
use std::net::TcpListener;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::Html;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use maud::Markup;
use tokio::task;
use tripleplay::Progress;

use form::Form;

struct Page {
    path: &'static str,
    title: &'static str,
    /// What a person does there, in a sentence.
    purpose: &'static str,
    /// The path of a line drawing, 24 units square.
    icon: &'static str,
    draw: fn(&mut Form, &Progress) -> Markup,
}

const PAGES: [&Page; 4] = [&problems::PAGE, &lineup::PAGE, &guess::PAGE, &seats::PAGE];

const STYLE: &str = concat!(
    include_str!("assets/style/base.css"),
    include_str!("assets/style/frame.css"),
    include_str!("assets/style/controls.css"),
    include_str!("assets/style/reports.css"),
    include_str!("assets/style/problems.css"),
    include_str!("assets/style/lineup.css"),
    include_str!("assets/style/guess.css"),
    include_str!("assets/style/seats.css"),
    include_str!("assets/style/media.css"),
);

/// A path, a type and a body.
const ASSETS: [(&str, &str, &str); 6] = [
    ("/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
    ("/style.css", "text/css", STYLE),
    ("/page.js", "text/javascript", include_str!("assets/page.js")),
    ("/drag.js", "text/javascript", include_str!("assets/drag.js")),
    ("/morph.js", "text/javascript", include_str!("assets/morph.js")),
    ("/post.js", "text/javascript", include_str!("assets/post.js")),
];

/// Answers requests until the process is stopped.
#[tokio::main(flavor = "current_thread")]
pub async fn serve(listener: TcpListener) -> io::Result<()> {
    let guard = middleware::from_fn_with_state(listener.local_addr()?.port(), guard::guard);
    let routes = routes().layer(DefaultBodyLimit::max(form::MAX_BYTES)).layer(guard);
    listener.set_nonblocking(true)?;
    // A response leaves in pieces, none of which should wait for the last to be acknowledged.
    let listener =
        tokio::net::TcpListener::from_std(listener)?.tap_io(|tcp| _ = tcp.set_nodelay(true));
    axum::serve(listener, routes).await
}

fn routes() -> Router {
    let mut routes = Router::new().route("/", get(async || Html(layout::home().0)));
    for page in PAGES {
        let blank = async move || {
            let drawn = task::spawn_blocking(|| Html(layout::blank(page).0)).await;
            drawn.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
        };
        let redrawn =
            async move |mut form| job::stream(move |progress| (page.draw)(&mut form, progress));
        routes = routes.route(page.path, get(blank).post(redrawn));
    }
    for (path, kind, body) in ASSETS {
        routes = routes.route(path, get(([(CONTENT_TYPE, kind)], body)));
    }
    routes.route("/seats/{name}", post(seats::download))
}
