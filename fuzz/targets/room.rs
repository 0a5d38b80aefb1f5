//! A room is refused, or has the same desks when it is read back from a saved chart or a drawing.
#![no_main]

use tripleplay::seats::Room;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(room) = Room::from_bytes(bytes) {
        for written in [room.to_string(), room.drawing()] {
            assert_eq!(written.parse::<Room>().unwrap().desks(), room.desks(), "{written}");
        }
    }
});
