//! An input is refused, or reads the same once it is written out again.
#![no_main]

use tripleplay::judge::{Case, Problem};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for problem in Problem::ALL {
        if let Ok(case) = Case::read(problem, bytes) {
            assert_eq!(Case::read(problem, case.to_string().as_bytes()).unwrap(), case);
            case.answer();
        }
    }
});
