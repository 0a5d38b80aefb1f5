//! A plan laid out in tables for the search. The pupil after the last stands for an empty desk.

use std::array;

use super::dice::Dice;
use super::tally::{self, Change, Tally};
use crate::seats::bound::grantable;
use crate::seats::in_order::satisfaction;
use crate::seats::room::Contact;
use crate::seats::{Chart, Goal, Links, Plan, Room, Rule};

/// What one pupil is to another, as bits.
pub mod bond {
    pub const WISHES: u8 = 1;
    pub const WISHED: u8 = 2;
    pub const BANNED: u8 = 4;
    pub const FORMER: u8 = 8;
    pub const ALIKE: u8 = 16;
    pub const COUNT: usize = 32;

    /// 1 if the one wishes for the other.
    pub fn wishes(bond: u8) -> u8 {
        bond & WISHES
    }

    /// 1 if the other wishes for the one.
    pub fn wished(bond: u8) -> u8 {
        (bond & WISHED) / WISHED
    }
}

/// A reason to move a pupil next to a friend: `wisher`, who is one of the two, wishes it.
#[derive(Clone, Copy)]
pub struct Attraction {
    pub mover: u16,
    pub friend: u16,
    pub wisher: u16,
}

pub struct Model<'a> {
    pub plan: &'a Plan<'a>,
    pub rules: &'a [Rule],

    pub pupils: usize,
    bonds: Vec<u8>,
    /// The wishes that no ban stands against.
    pub wishes: Links,
    /// A pupil may move to the desks before this one. It is 0 for a pupil with a fixed seat.
    pub reach: Vec<u16>,
    /// The pupils who have no fixed seat.
    pub movers: Vec<u16>,
    pub attractions: Vec<Attraction>,

    pub desks: usize,
    contacts: Vec<Option<Contact>>,
    /// The desks whose pupils matter to each desk's.
    pub around: Vec<Vec<(u16, Contact)>>,
    pub neighbours: &'a Links,
    /// For each desk, `turns` runs of four of its neighbours, each from another start.
    beside: Vec<[u16; 4]>,
    turns: usize,
    pub rows: Vec<i16>,

    pairs: [[Change; bond::COUNT]; Contact::ALL.len()],
    contentment: [Change; 5],
}

impl<'a> Model<'a> {
    pub fn new(plan: &'a Plan<'a>, rules: &'a [Rule]) -> Self {
        let (room, goal) = (plan.room(), plan.goal());
        let (pupils, desks) = (plan.class().pupils().len(), room.desks().len());

        let reach = reach(room, pupils, rules);
        let moves = |pupil: u16| reach[usize::from(pupil)] > 0;
        let wishes = grantable(plan.class());
        let attractions = wishes.iter().zip(0..).flat_map(|(friends, wisher)| {
            let both_ways = move |&friend| [(wisher, friend as u16), (friend as u16, wisher)];
            friends.iter().flat_map(both_ways).map(move |(mover, friend)| Attraction {
                mover,
                friend,
                wisher,
            })
        });

        let contacts = contacts(room);
        let has_bans = rules.iter().any(|rule| matches!(rule, Rule::Apart(..)));
        let widest = room.links(if has_bans { Contact::Close } else { Contact::Neighbour });
        let around = widest.iter().zip(contacts.chunks(desks)).map(|(others, contacts)| {
            others
                .iter()
                .filter_map(|&other| Some((other as u16, contacts[other as usize]?)))
                .collect()
        });
        let neighbours = room.links(Contact::Neighbour);
        let turns = neighbours.longest().max(4);
        let beside = neighbours.iter().zip(0..).flat_map(|(near, desk)| {
            let at = move |index: usize| *near.iter().cycle().nth(index).unwrap_or(&desk) as u16;
            (0..turns).map(move |turn| array::from_fn(|step| at(turn + step)))
        });

        Self {
            plan,
            rules,
            pupils,
            bonds: bonds(plan, rules),
            movers: (0..pupils as u16).filter(|&pupil| moves(pupil)).collect(),
            attractions: attractions.filter(|attraction| moves(attraction.mover)).collect(),
            wishes,
            reach,
            desks,
            around: around.collect(),
            contacts,
            neighbours,
            beside: beside.collect(),
            turns,
            rows: room.desks().iter().map(|desk| desk.seat.row as i16).collect(),
            pairs: Contact::ALL
                .map(|contact| array::from_fn(|bond| pair(goal, contact, bond as u8))),
            contentment: array::from_fn(|met| contentment(goal, met)),
        }
    }

    /// What `pupil` is to each other pupil.
    #[inline]
    pub fn bonds(&self, pupil: usize) -> &[u8] {
        &self.bonds[pupil * (self.pupils + 1)..][..self.pupils + 1]
    }

    /// How `desk` stands to each other desk.
    #[inline]
    pub fn contacts(&self, desk: usize) -> &[Option<Contact>] {
        &self.contacts[desk * self.desks..][..self.desks]
    }

    /// Four neighbours of a desk, with repeats if it has fewer. A lone desk gives itself.
    #[inline]
    pub fn beside(&self, desk: usize, dice: &mut Dice) -> [usize; 4] {
        self.beside[desk * self.turns + dice.roll(self.turns)].map(usize::from)
    }

    /// What two pupils with this bond add to a tally by being in this contact.
    #[inline]
    pub fn pair(&self, contact: Contact, bond: u8) -> Change {
        self.pairs[contact as usize][usize::from(bond) % bond::COUNT]
    }

    /// What a pupil with this many wishes met adds to a tally, give or take a constant.
    #[inline]
    pub fn contentment(&self, met: u8) -> Change {
        self.contentment[usize::from(met).min(4)]
    }

    /// Counts a chart from scratch.
    pub fn tally(&self, desks: &[usize]) -> Tally {
        let score = Chart::new(self.plan, desks.to_vec()).score();
        Tally::new(self.plan.goal(), &score, self.broken(desks).count(), self.sum_of_rows(desks))
    }

    pub fn broken(&self, desks: &[usize]) -> impl Iterator<Item = Rule> {
        self.rules.iter().copied().filter(|rule| !rule.holds(self.plan.room(), desks))
    }

    pub fn sum_of_rows(&self, desks: &[usize]) -> usize {
        desks.iter().map(|&desk| self.rows[desk] as usize).sum()
    }
}

fn bonds(plan: &Plan, rules: &[Rule]) -> Vec<u8> {
    let pupils = plan.class().pupils().len();
    let mut bonds = vec![0; (pupils + 1).pow(2)];
    let mut tie = |a: usize, b: usize, forth: u8, back: u8| {
        bonds[a * (pupils + 1) + b] |= forth;
        bonds[b * (pupils + 1) + a] |= back;
    };
    for pupil in 0..pupils {
        plan.class().wishes(pupil).for_each(|other| tie(pupil, other, bond::WISHES, bond::WISHED));
        let alike = (0..pupil).filter(|&other| plan.are_alike(pupil, other));
        alike.for_each(|other| tie(pupil, other, bond::ALIKE, bond::ALIKE));
    }
    plan.former_partners().for_each(|(a, b)| tie(a, b, bond::FORMER, bond::FORMER));
    for &rule in rules {
        if let Rule::Apart(a, b) = rule {
            tie(a, b, bond::BANNED, bond::BANNED);
        }
    }
    bonds
}

fn reach(room: &Room, pupils: usize, rules: &[Rule]) -> Vec<u16> {
    let mut reach = vec![room.desks().len() as u16; pupils + 1];
    for &rule in rules {
        match rule {
            Rule::Apart(..) => {}
            Rule::Front { pupil, rows } => {
                reach[pupil] = reach[pupil].min(room.desks_within(rows) as u16)
            }
            Rule::Seat { pupil, .. } => reach[pupil] = 0,
        }
    }
    reach
}

fn contacts(room: &Room) -> Vec<Option<Contact>> {
    let desks = room.desks().len();
    let mut contacts = vec![None; desks * desks];
    for contact in Contact::ALL {
        for (others, row) in room.links(contact).iter().zip(contacts.chunks_mut(desks)) {
            others.iter().for_each(|&other| row[other as usize] = Some(contact));
        }
    }
    contacts
}

fn pair(goal: Goal, contact: Contact, bond: u8) -> Change {
    let count = |least, bits: u8| i16::from(contact >= least) * (bond & bits).count_ones() as i16;
    let wishes = if goal == Goal::Fair { bond::WISHES | bond::WISHED } else { 0 };
    Change::of([
        (tally::BANS, -count(Contact::Close, bond::BANNED)),
        (tally::REPEATS, -count(Contact::Partner, bond::FORMER)),
        (tally::UNMIXED, -count(Contact::Partner, bond::ALIKE)),
        (tally::WISHES, count(Contact::Neighbour, wishes)),
        (tally::SIDE_BY_SIDE, count(Contact::Partner, wishes)),
    ])
}

fn contentment(goal: Goal, met: usize) -> Change {
    match goal {
        Goal::Fair => {
            Change::of([tally::CONTENTMENT, tally::NEED].map(|lane| (lane, (met > 0).into())))
        }
        Goal::Satisfaction => Change::of([(tally::CONTENTMENT, satisfaction(met) as i16)]),
    }
}
