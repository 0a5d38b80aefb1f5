//! Ctrl-C, for work that has children to stop and a folder to remove before the command ends.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};
use tripleplay::Progress;

use crate::ticker;

/// Holds back the signals that end a process. Dropping it lets the one that came take effect.
pub struct Interrupt {
    /// The signal, or 0.
    caught: Arc<AtomicUsize>,
    released: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn hold() -> io::Result<Self> {
        let held = Self { caught: Arc::default(), released: Arc::default() };
        #[cfg(unix)]
        let hangup = Some(signal_hook::consts::SIGHUP);
        #[cfg(not(unix))]
        let hangup = None;
        for signal in TERM_SIGNALS.iter().copied().chain(hangup) {
            flag::register_usize(signal, held.caught.clone(), signal as usize)?;
            flag::register_conditional_default(signal, held.released.clone())?;
        }
        Ok(held)
    }

    /// Runs `work`, and cancels its `progress` if a signal comes.
    pub fn cancelling<T>(&self, progress: &Progress, work: impl FnOnce() -> T) -> T {
        let heed = || {
            if self.caught.load(Relaxed) != 0 {
                progress.cancel();
            }
        };
        ticker::every(Duration::from_millis(20), heed, work)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.released.store(true, Relaxed);
        // Dying of the signal, and not just exiting, is what stops a shell's loop too.
        if let signal @ 1.. = self.caught.load(Relaxed) {
            _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}
