//! What the unit tests of every module share.

use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(17281),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every vector instruction set that this CPU can run.
pub fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}
