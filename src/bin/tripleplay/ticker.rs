//! Looking in on work from another thread.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Runs `work`, and `tick` after each `period` for as long as that lasts.
pub fn every<T>(period: Duration, tick: impl Fn() + Send, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        work()
    })
}
