//! The few small random numbers of one move, out of one random word.

use rand::Rng;

use super::Random;

pub struct Dice(u64);

impl Dice {
    #[inline]
    pub fn throw(random: &mut Random) -> Self {
        Self(random.next_u64())
    }

    #[inline]
    pub fn roll(&mut self, sides: usize) -> usize {
        let product = u128::from(self.0) * sides as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())]
    }

    /// The loss to put up with. Half the time it is at least `heat`, which is in 1,024ths.
    ///
    /// The bits of a float are its logarithm, near enough, and unlike `log2` the same everywhere.
    #[inline]
    pub fn tolerance(self, heat: i64) -> i32 {
        let log = |number: i32| i64::from((number as f32).to_bits());
        let halvings = log(1 << 24) - log((self.0 >> 40) as i32 + 1);
        ((halvings * heat) >> (f32::MANTISSA_DIGITS - 1 + 10)) as i32
    }
}
