//! One run of a program that may do anything: hang, flood, fork or eat memory.

mod meter;
mod outlet;
mod strays;

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use meter::Meter;
pub use meter::{MEMORY_LIMIT, PROCESS_LIMIT, room_for_runs};
pub use outlet::OUTPUT_LIMIT;
use outlet::{Outlet, Waiter};
pub use strays::adopt_strays;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, or by a signal that was not ours.
    Exited(ExitStatus),
    /// Stopped at the time limit.
    TooSlow,
    /// Stopped for printing more than [`OUTPUT_LIMIT`] bytes.
    TooMuchOutput,
    /// Stopped for holding more than [`MEMORY_LIMIT`] bytes.
    TooMuchMemory,
    /// Stopped for running more than [`PROCESS_LIMIT`] processes.
    TooManyProcesses,
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, without trailing whitespace.
    pub stdout: String,
    /// Its standard error likewise, or the end of it if there was a flood.
    pub stderr: String,
}

impl Run {
    /// Whether the program ended by itself with status 0.
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// What it printed, if that is a number and nothing else, written as the judge would write it.
    pub fn number(&self) -> Option<u32> {
        self.stdout.parse().ok().filter(|number: &u32| number.to_string() == self.stdout)
    }
}

/// Runs `command` on `input`, for as long as it is `wanted`. Nothing that it starts outlives the call.
pub fn run(
    mut command: Command,
    input: &str,
    limit: Duration,
    wanted: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    // A file, as at the judge: fast readers ask for its size or map it, and nobody has to feed it.
    let mut stdin = nameless_file()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let (mut stdout, mut stderr) = (Outlet::new()?, Outlet::new()?);
    command.stdin(stdin).stdout(stdout.inlet()?).stderr(stderr.inlet()?);

    let mut group = Group::start(command)?;
    let mut meter = Meter::start(group.leader.id(), limit);
    let waiter = Waiter::new(group.leader.id());
    let ending = loop {
        waiter.wait([&stdout, &stderr]);
        let status = group.leader.inner_mut().try_wait()?;
        stdout.drain()?;
        stderr.drain()?;
        if stdout.overflowed() {
            break Ending::TooMuchOutput;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if let Some(ending) = meter.excess()? {
            break ending;
        } else if !wanted() {
            return Ok(None);
        }
    };
    Ok(Some(Run { ending, stdout: stdout.into_text(), stderr: stderr.into_text() }))
}

/// In memory where that can be, which takes a fraction of the time.
fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into());
    #[cfg(not(target_os = "linux"))]
    tempfile::tempfile()
}

/// A child and all that it starts. Dropping it kills and reaps them.
struct Group {
    leader: Box<dyn ChildWrapper>,
    _watch: strays::Watch,
}

impl Group {
    fn start(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;

        let _watch = strays::Watch::begin();
        Ok(Self { leader: CommandWrap::from(command).wrap(group).spawn()?, _watch })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail when nobody is left to kill. The leader is named too, as it can change group.
        _ = self.leader.start_kill();
        _ = self.leader.inner_mut().start_kill();
        _ = self.leader.wait();
    }
}
