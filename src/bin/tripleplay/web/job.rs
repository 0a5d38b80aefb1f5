//! Work that reports its progress in its own response, and stops when the browser stops listening.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use futures_util::stream;
use maud::Markup;
use tokio::task::{self, JoinHandle};
use tokio::time::timeout;
use tripleplay::Progress;

const REPORT_EVERY: Duration = Duration::from_millis(200);

struct Job {
    progress: Arc<Progress>,
    drawing: JoinHandle<Markup>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Responds with a line for each report of the share that is done, and then with the markup.
pub fn stream(draw: impl FnOnce(&Progress) -> Markup + Send + 'static) -> impl IntoResponse {
    let progress = Arc::new(Progress::default());
    let watched = Arc::clone(&progress);
    let drawing = task::spawn_blocking(move || {
        // In a shared pool, one long search would keep every other request waiting.
        let threads = rayon::ThreadPoolBuilder::new().build().expect("threads can be started");
        threads.install(|| draw(&watched))
    });
    let pieces = stream::unfold(Some(Job { progress, drawing }), async |job| {
        let mut job = job?;
        Some(match timeout(REPORT_EVERY, &mut job.drawing).await {
            Ok(drawn) => (drawn.map(Markup::into_string), None),
            Err(_) => (Ok(format!("{:.3}\n", job.progress.fraction())), Some(job)),
        })
    });
    ([(CONTENT_TYPE, "text/plain; charset=utf-8")], Body::from_stream(pieces))
}
