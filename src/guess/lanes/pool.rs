//! Guesses whose replies are worked out as they are needed.

use fearless_simd::{Level, prelude::*, u8x32, u32x8};

use super::{Guesses, LANES, Lanes, look_up};
use crate::guess::code::{MAX_LENGTH, MAX_SYMBOLS};
use crate::guess::{Code, Reply};

/// Guesses to choose from, of which there is at least one.
pub struct Pool {
    level: Level,
    pub codes: Vec<Code>,
    /// For each block and place: the symbol, and how often it stands in the places before.
    places: Vec<[Lanes; 2]>,
}

/// A code, ready to reply to a block of guesses.
pub struct Secret {
    /// How often it has each symbol.
    stock: [u8; MAX_SYMBOLS],
    /// Each symbol four times over, as a word is spread over the lanes faster than a byte.
    places: [u32; MAX_LENGTH],
}

impl Pool {
    pub fn new(level: Level, codes: Vec<Code>) -> Self {
        let width = width(codes[0]);
        let mut places: Vec<[Lanes; 2]> = Vec::with_capacity(codes.len().div_ceil(LANES) * width);
        for codes in codes.chunks(LANES) {
            let first = places.len();
            for place in 0..width {
                let (mut symbols, mut repeats) = ([0; LANES], [0; LANES]);
                for (symbol, code) in symbols.iter_mut().zip(codes) {
                    *symbol = code.at(place);
                }
                for [earlier, _] in &places[first..] {
                    for lane in 0..LANES {
                        repeats[lane] += u8::from(earlier[lane] == symbols[lane]);
                    }
                }
                places.push([symbols, repeats]);
            }
        }
        Self { level, codes, places }
    }
}

fn width(code: Code) -> usize {
    code.length().max(4)
}

impl Secret {
    pub fn new(code: Code) -> Self {
        let mut secret = Self { stock: [0; MAX_SYMBOLS], places: [0; MAX_LENGTH] };
        for place in 0..width(code) {
            let symbol = code.at(place);
            secret.stock[usize::from(symbol)] += 1;
            secret.places[place] = u32::from_ne_bytes([symbol; 4]);
        }
        secret
    }
}

impl Guesses for Pool {
    type Secret = Secret;

    fn level(&self) -> Level {
        self.level
    }

    fn width(&self) -> usize {
        width(self.codes[0])
    }

    fn count(&self) -> usize {
        self.codes.len()
    }

    #[inline(always)]
    fn replies<S: Simd, const WIDTH: usize>(
        &self,
        simd: S,
        block: usize,
        secret: &Secret,
    ) -> u8x32<S> {
        let (mut strikes, mut shared) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        let block: &[_; WIDTH] = &self.places.as_chunks().0[block];
        for ([symbols, repeats], &held) in block.iter().zip(&secret.places) {
            let symbols = u8x32::load_array_ref(simd, symbols);
            let repeats = u8x32::load_array_ref(simd, repeats).cast_signed();
            // A symbol is shared if the places before have not used up the secret's stock of it.
            let is_shared = look_up(&secret.stock, symbols).cast_signed().simd_gt(repeats);
            let is_strike = symbols.simd_eq(u32x8::splat(simd, held).to_bytes());
            // A true lane is minus one.
            shared -= is_shared.to_vector().cast_unsigned();
            strikes -= is_strike.to_vector().cast_unsigned();
        }
        look_up(&const { slots_without_balls(WIDTH) }, strikes) + (shared - strikes)
    }
}

/// For each number of strikes.
const fn slots_without_balls(width: usize) -> [u8; 16] {
    let (mut slots, mut strikes) = ([0; 16], 0);
    while strikes <= width {
        slots[strikes] = Reply { strikes: strikes as u8, balls: 0 }.slot(width) as u8;
        strikes += 1;
    }
    slots
}
