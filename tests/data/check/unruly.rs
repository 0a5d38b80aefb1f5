//! Programs that misbehave, each within bounds of its own. Run as `unruly HOW [FILE]`.
//!
//! Each process that lingers adds its id to FILE, so that a test can look for it afterwards.

use std::io::{Write, stderr, stdout};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const LIFETIME: Duration = Duration::from_secs(120);

fn main() {
    let args: Vec<String> = env::args().collect();
    let started = Instant::now();
    let again = |how: &str| {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg(how).args(&args[2..]);
        command
    };
    let sign = |id: u32| {
        let mut file = fs::File::options().create(true).append(true).open(&args[2]).unwrap();
        file.write_all(format!("{id}\n").as_bytes()).unwrap();
    };
    match &*args[1] {
        "idle" => thread::sleep(LIFETIME),
        "sleep" => {
            sign(process::id());
            sign(again("idle").spawn().unwrap().id());
            thread::sleep(LIFETIME);
        }
        "spin" => while started.elapsed() < LIFETIME {},
        "flood" => (0..100_000).for_each(|_| println!("{}", "7".repeat(999))),
        "flood-errors" => {
            (0..5_000).for_each(|line| _ = stderr().write_all(format!("{line:0999}\n").as_bytes()));
            eprintln!("the last words");
            process::exit(3);
        }
        "silent" => {}
        "debug" => println!("n = 4\n2"),
        "escapes" => _ = stdout().write_all(b"\x1b[2J\x1b]0;title\x07\xff"),
        "abort" => process::abort(),
        "fork" => sign(again("idle").spawn().unwrap().id()),
        #[cfg(unix)]
        "daemon" => {
            use std::os::unix::process::CommandExt;
            sign(again("idle").process_group(0).spawn().unwrap().id());
        }
        "swarm" => {
            (0..270).for_each(|_| sign(again("idle").spawn().unwrap().id()));
            thread::sleep(LIFETIME);
        }
        "eat" => {
            let meal: Vec<Vec<u8>> = (0..25).map(|_| vec![1; 100 << 20]).collect();
            thread::sleep(LIFETIME);
            std::hint::black_box(meal);
        }
        how => panic!("{how}"),
    }
}
