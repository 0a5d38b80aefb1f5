//! What each thing in a chart is worth, as one number.
//!
//! Two sets of prices are in use. [`Weights::exact`] ranks charts just as the goal does. The
//! annealer feels its way by gentler ones, under which it can pass through a worse chart.

use std::array;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use super::model::bond;
use crate::seats::in_order::satisfaction;
use crate::seats::room::Contact;
use crate::seats::{Goal, Score};

pub trait Amount:
    Copy
    + From<i16>
    + Add<Output = Self>
    + AddAssign
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + Sum
{
}

impl Amount for i32 {}
impl Amount for i128 {}

#[derive(Clone, Copy, Default)]
pub struct Weights<T> {
    pub broken_ban: T,
    pub repeat: T,
    pub unmixed: T,
    /// What a pupil with none to four or more wishes met adds.
    pub contentment: [T; 5],
    pub wish: T,
    pub side_by_side: T,
    /// The cost of each row that a pupil sits from the front.
    pub row: T,
}

impl Weights<i128> {
    /// Within the limits on rooms and classes, all of one count weighs less than one of the next.
    pub fn exact(goal: Goal) -> Self {
        let shared = Self {
            broken_ban: 1 << 108,
            repeat: 1 << 90,
            unmixed: 1 << 72,
            row: 1,
            ..Self::default()
        };
        match goal {
            Goal::Fair => Self {
                contentment: [-1 << 56, 0, 0, 0, 0],
                wish: 1 << 38,
                side_by_side: 1 << 20,
                ..shared
            },
            Goal::Satisfaction => Self {
                contentment: array::from_fn(|met| i128::from(satisfaction(met)) << 20),
                ..shared
            },
        }
    }

    /// The worth of a chart with this score, these broken bans and this sum of its pupils' rows.
    pub fn rank(&self, score: &Score, broken_bans: usize, rows: usize) -> i128 {
        let [none, one, ..] = self.contentment;
        let terms = [
            (-self.broken_ban, broken_bans),
            (-self.repeat, score.repeats),
            (-self.unmixed, score.unmixed),
            (none, score.alone),
            (one, score.satisfaction),
            (self.wish, score.wishes_met),
            (self.side_by_side, score.side_by_side),
            (-self.row, rows),
        ];
        terms.iter().map(|&(weight, count)| weight * count as i128).sum()
    }
}

/// [`Weights`], ready for looking up.
pub struct Prices<T> {
    pairs: [[T; bond::COUNT]; 3],
    contentment: [T; 5],
    pub row: T,
}

impl<T: Amount> Prices<T> {
    pub fn new(weights: &Weights<T>) -> Self {
        let pair = |contact: Contact, bond: u8| {
            let terms = [
                (Contact::Close, bond::BANNED, -weights.broken_ban),
                (Contact::Neighbour, bond::WISHES | bond::WISHED, weights.wish),
                (Contact::Partner, bond::WISHES | bond::WISHED, weights.side_by_side),
                (Contact::Partner, bond::FORMER, -weights.repeat),
                (Contact::Partner, bond::ALIKE, -weights.unmixed),
            ];
            let felt = terms.into_iter().filter(|term| contact >= term.0);
            felt.map(|(_, bits, weight)| weight * T::from((bond & bits).count_ones() as i16)).sum()
        };
        let pairs = Contact::ALL.map(|contact| array::from_fn(|bond| pair(contact, bond as u8)));
        Self { pairs, contentment: weights.contentment, row: weights.row }
    }

    #[inline]
    pub fn pair(&self, contact: Contact, bond: u8) -> T {
        self.pairs[contact as usize][usize::from(bond) % bond::COUNT]
    }

    #[inline]
    pub fn contentment(&self, met: u8) -> T {
        self.contentment[usize::from(met).min(4)]
    }
}
