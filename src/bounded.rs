//! Reading an input that may be endless.

use std::io::{self, Read};

/// All of `reader`, or `None` as soon as it runs past `limit` bytes.
pub fn read(reader: impl Read, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let length = reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((length <= limit).then_some(bytes))
}
