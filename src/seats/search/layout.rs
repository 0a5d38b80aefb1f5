//! A chart under search, and what a swap would do to it.

use super::model::{Model, bond};
use super::prices::{Amount, Prices};
use crate::seats::room::Contact;

#[derive(Clone)]
pub struct Layout<'a> {
    model: &'a Model<'a>,
    occupants: Vec<u16>,
    /// The entry for an empty desk means nothing.
    desks: Vec<u16>,
    /// Each pupil's wishes met.
    met: Vec<u8>,
}

impl<'a> Layout<'a> {
    pub fn new(model: &'a Model<'a>, desks: &[usize]) -> Self {
        let mut layout = Self {
            model,
            occupants: vec![model.pupils as u16; model.desks],
            desks: desks.iter().map(|&desk| desk as u16).chain([0]).collect(),
            met: vec![0; model.pupils + 1],
        };
        desks.iter().zip(0..).for_each(|(&desk, pupil)| layout.occupants[desk] = pupil);
        desks.iter().for_each(|&desk| layout.recount(desk));
        layout
    }

    pub fn desks(&self) -> Vec<usize> {
        (0..self.model.pupils).map(|pupil| self.desk_of(pupil)).collect()
    }

    #[inline]
    pub fn desk_of(&self, pupil: usize) -> usize {
        self.desks[pupil].into()
    }

    #[inline]
    pub fn occupant(&self, desk: usize) -> usize {
        self.occupants[desk].into()
    }

    /// Whether fixed seats and front rows let the pupils at two desks swap.
    #[inline]
    pub fn may_swap(&self, a: usize, b: usize) -> bool {
        let reach = |desk| usize::from(self.model.reach[self.occupant(desk)]);
        (b < reach(a)) & (a < reach(b)) & (a != b)
    }

    /// How much more the chart would be worth after a swap.
    #[inline]
    pub fn gain<T: Amount>(&self, prices: &Prices<T>, a: usize, b: usize) -> T {
        self.gain_at(prices, a, b) + self.gain_at(prices, b, a)
    }

    /// The part of a swap's gain that arises at `desk`, when the pupil from `source` arrives.
    #[inline(always)]
    fn gain_at<T: Amount>(&self, prices: &Prices<T>, desk: usize, source: usize) -> T {
        let model = self.model;
        let (leaver, comer) = (self.occupant(desk), self.occupant(source));
        let (leavers, comers) = (model.bonds(leaver), model.bonds(comer));
        let from_source = model.contacts(source);
        let is_someone = |pupil| i16::from(pupil < model.pupils);
        let mut gain = prices.row
            * T::from(model.rows[desk] as i16 * (is_someone(leaver) - is_someone(comer)));
        let mut met = 0;
        for &(near, contact) in &model.around[desk] {
            let near = usize::from(near);
            let is_neighbour = contact >= Contact::Neighbour;
            if near == source {
                met += comers[leaver] & bond::WISHES & u8::from(is_neighbour);
                continue;
            }
            let other = self.occupant(near);
            let (old, new) = (leavers[other], comers[other]);
            gain += prices.pair(contact, new) - prices.pair(contact, old);
            met += new & bond::WISHES & u8::from(is_neighbour);
            // A neighbour of both desks keeps both pupils.
            let feels = u8::from(is_neighbour & (from_source[near] < Some(Contact::Neighbour)));
            let wished = |bond: u8| (bond / bond::WISHED) & feels;
            let before = self.met[other];
            gain +=
                prices.contentment(before + wished(new) - wished(old)) - prices.contentment(before);
        }
        gain + prices.contentment(met) - prices.contentment(self.met[comer])
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        self.occupants.swap(a, b);
        for (desk, source) in [(a, b), (b, a)] {
            let (comer, leaver) = (self.occupant(desk), self.occupant(source));
            self.desks[comer] = desk as u16;
            let (leavers, comers) = (self.model.bonds(leaver), self.model.bonds(comer));
            for &near in &self.model.neighbours[desk] {
                let other = self.occupant(near as usize);
                let wished = |bonds: &[u8]| (bonds[other] / bond::WISHED) & 1;
                self.met[other] =
                    self.met[other].wrapping_add(wished(comers)).wrapping_sub(wished(leavers));
            }
        }
        self.recount(a);
        self.recount(b);
    }

    fn recount(&mut self, desk: usize) {
        let pupil = self.occupant(desk);
        let bonds = self.model.bonds(pupil);
        let around = self.model.neighbours[desk].iter();
        self.met[pupil] =
            around.map(|&near| bonds[self.occupant(near as usize)] & bond::WISHES).sum();
    }
}
