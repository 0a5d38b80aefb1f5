//! Ends the processes that leave a child's group.
//!
//! Linux can hand them to us when their parents die. On Windows nothing leaves a job.

use std::sync::{RwLock, RwLockReadGuard};

/// Every run holds this. A stray does not say whose it is, so none is killed while a run may need it.
static RUNS: RwLock<()> = RwLock::new(());

/// On Linux, makes every later run end the processes that left its group, such as daemons.
///
/// This changes the whole process: from now on, any new child of its main thread is taken for a
/// stray. It is for programs that start no children of their own.
pub fn adopt_strays() {
    #[cfg(target_os = "linux")]
    linux::adopt();
}

/// Lasts as long as a run, and ends the strays when it is dropped.
pub struct Watch(Option<RwLockReadGuard<'static, ()>>);

impl Watch {
    pub fn begin() -> Self {
        Self(RUNS.read().ok())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        drop(self.0.take());
        #[cfg(target_os = "linux")]
        linux::sweep();
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::sync::OnceLock;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// The children that we began with, such as the `tee` of `tripleplay > >(tee log)`.
    static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

    pub fn adopt() {
        INHERITED.get_or_init(children);
        // A kernel that refuses hands us no strays, and all else works as before.
        _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn sweep() {
        if strays().is_empty() {
            return;
        }
        let _no_runs = super::RUNS.write();
        let kill = |stray: &Pid| process::kill_process(*stray, Signal::KILL).is_ok();
        // Each death hands us the next generation.
        loop {
            let killed: Vec<Pid> = strays().into_iter().filter(kill).collect();
            if killed.is_empty() {
                return;
            }
            for stray in killed {
                _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    fn strays() -> Vec<Pid> {
        let Some(inherited) = INHERITED.get() else { return Vec::new() };
        children().into_iter().filter(|child| !inherited.contains(child)).collect()
    }

    /// The children of the main thread, which is the one that orphans are handed to.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        let list = list.unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }
}
