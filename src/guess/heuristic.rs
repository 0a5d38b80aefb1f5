//! Rules of thumb that judge a guess by the sizes of the parts it splits the secrets into.

use std::sync::LazyLock;

use super::lanes::Sieve;

/// A way to choose a guess without looking further ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// The smallest largest part.
    Minimax,
    /// The most parts.
    Parts,
    /// The fewest secrets left on average.
    Expected,
    /// The most information.
    Entropy,
}

impl Heuristic {
    /// The score of a split into parts of these sizes. Lower is better.
    pub(super) fn score(self, sizes: impl Iterator<Item = u32>) -> u64 {
        match self {
            Self::Minimax => sizes.max().unwrap_or(0).into(),
            Self::Parts => sizes.map(|size| u64::from(size.saturating_sub(1))).sum(),
            Self::Expected => sizes.map(|size| u64::from(size).pow(2)).sum(),
            Self::Entropy => sizes.map(doubt).sum(),
        }
    }

    /// What it takes to score less than `record`, unless no split into `most_parts` or fewer can.
    pub(super) fn sieve(self, secrets: u32, most_parts: u32, record: u64) -> Option<Sieve> {
        // No split into so many parts scores less than the even one.
        let even = |parts: u32| self.score((0..parts).map(|part| (secrets + part) / parts));
        let parts =
            (1..=most_parts.min(secrets)).rev().take_while(|&parts| even(parts) < record).last()?;
        let largest = match self {
            Self::Minimax => record - 1,
            Self::Expected => record.isqrt(),
            Self::Parts | Self::Entropy => secrets.into(),
        };
        Some(Sieve { merit: parts as i32, largest: largest as u32, ..Sieve::OPEN })
    }
}

/// `size · log2(size)`, as a whole number so that sums in any order and on any machine are equal.
fn doubt(size: u32) -> u64 {
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..512).map(work_out).collect());
    fn work_out(size: u32) -> u64 {
        u64::from(size) * (f64::from(size.max(1)).log2() * f64::from(1 << 24)).round() as u64
    }
    SMALL.get(size as usize).copied().unwrap_or_else(|| work_out(size))
}
