//! A chart under search, and what a swap would do to it.

use super::model::{Model, bond};
use super::tally::{Change, NEED, ROWS, Tally};
use crate::seats::room::Contact;

#[derive(Clone)]
pub struct Layout<'a> {
    pub model: &'a Model<'a>,
    pub tally: Tally,
    occupants: Vec<u16>,
    /// The entry for an empty desk means nothing.
    desks: Vec<u16>,
    /// Each pupil's wishes met.
    met: Vec<u8>,
    /// How much more than others it matters to the annealer that each pupil is not alone.
    pub needs: Vec<i16>,
}

impl<'a> Layout<'a> {
    pub fn new(model: &'a Model<'a>, desks: &[usize]) -> Self {
        let mut layout = Self {
            model,
            tally: model.tally(desks),
            occupants: vec![model.pupils as u16; model.desks],
            desks: desks.iter().map(|&desk| desk as u16).chain([0]).collect(),
            met: vec![0; model.pupils + 1],
            needs: vec![0; model.pupils + 1],
        };
        desks.iter().zip(0..).for_each(|(&desk, pupil)| layout.occupants[desk] = pupil);
        for (pupil, &desk) in desks.iter().enumerate() {
            let others = model.neighbours[desk].iter().map(|&near| layout.occupant(near as usize));
            layout.met[pupil] = others.map(|other| bond::wishes(model.bonds(pupil)[other])).sum();
        }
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

    #[inline]
    pub fn met(&self, pupil: usize) -> u8 {
        self.met[pupil]
    }

    /// Whether fixed seats and front rows let the pupils at two desks swap.
    #[inline]
    pub fn may_swap(&self, a: usize, b: usize) -> bool {
        let reach = |desk| usize::from(self.model.reach[self.occupant(desk)]);
        b < reach(a) && a < reach(b) && a != b
    }

    /// What swapping the pupils at two desks would do.
    #[inline]
    pub fn change(&self, a: usize, b: usize) -> Change {
        self.change_at(a, b) + self.change_at(b, a) + Change::of([(ROWS, self.rows_gained(a, b))])
    }

    /// How far forward a swap brings the class, as it does if one desk is empty.
    #[inline]
    pub fn rows_gained(&self, a: usize, b: usize) -> i16 {
        let is_taken = |desk| i16::from(self.occupant(desk) < self.model.pupils);
        (self.model.rows[a] - self.model.rows[b]) * (is_taken(a) - is_taken(b))
    }

    /// The part of a swap that happens at `desk`, when the pupil from `source` arrives.
    #[inline(always)]
    fn change_at(&self, desk: usize, source: usize) -> Change {
        let model = self.model;
        let (leaver, comer) = (self.occupant(desk), self.occupant(source));
        let (leavers, comers) = (model.bonds(leaver), model.bonds(comer));
        let from_source = model.contacts(source);
        let (mut change, mut met) = (Change::default(), 0);
        for &(near, contact) in &model.around[desk] {
            let near = usize::from(near);
            let is_neighbour = u8::from(contact >= Contact::Neighbour);
            if near == source {
                met += bond::wishes(comers[leaver]) & is_neighbour;
                continue;
            }
            let other = self.occupant(near);
            let (old, new) = (leavers[other], comers[other]);
            met += bond::wishes(new) & is_neighbour;
            // A neighbour of both desks keeps both pupils.
            let notices = is_neighbour & u8::from(from_source[near] < Some(Contact::Neighbour));
            let before = self.met[other];
            let after = before + (bond::wished(new) & notices) - (bond::wished(old) & notices);
            change = change + (model.pair(contact, new) - model.pair(contact, old));
            change = change + self.mood(other, after);
        }
        change + self.mood(comer, met)
    }

    /// What it would do for a pupil to have `met` wishes met.
    #[inline(always)]
    fn mood(&self, pupil: usize, met: u8) -> Change {
        let change = self.model.contentment(met) - self.model.contentment(self.met[pupil]);
        change.scaled(NEED, self.needs[pupil])
    }

    /// Makes a swap, whose `change` is known.
    #[inline]
    pub fn swap(&mut self, a: usize, b: usize, change: Change) {
        self.tally = self.tally + change;
        self.occupants.swap(a, b);
        let met = [(a, b), (b, a)].map(|(desk, source)| {
            let (comer, leaver) = (self.occupant(desk), self.occupant(source));
            let (leavers, comers) = (self.model.bonds(leaver), self.model.bonds(comer));
            self.desks[comer] = desk as u16;
            let mut met = 0;
            for &near in &self.model.neighbours[desk] {
                let other = self.occupant(near as usize);
                self.met[other] =
                    self.met[other] + bond::wished(comers[other]) - bond::wished(leavers[other]);
                met += bond::wishes(comers[other]);
            }
            (comer, met)
        });
        met.into_iter().for_each(|(pupil, met)| self.met[pupil] = met);
    }
}
