//! The one place where chance comes from outside.

use rand::TryRng;
use rand::rngs::SysRng;

/// A seed from the system's randomness, short enough to note down.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().expect("the system has randomness") % 1_000_000_000
}
