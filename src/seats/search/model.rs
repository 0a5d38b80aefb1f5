//! A plan laid out in tables for the search. The pupil after the last stands for an empty desk.

use itertools::Itertools;

use crate::seats::bound::grantable;
use crate::seats::room::Contact;
use crate::seats::{Links, Plan, Rule};

/// What one pupil is to another, as bits.
pub mod bond {
    pub const WISHES: u8 = 1;
    pub const WISHED: u8 = 2;
    pub const BANNED: u8 = 4;
    pub const FORMER: u8 = 8;
    pub const ALIKE: u8 = 16;
    pub const COUNT: usize = 32;
}

pub struct Model<'a> {
    pub plan: &'a Plan<'a>,
    pub rules: &'a [Rule],
    pub pupils: usize,
    pub desks: usize,
    bonds: Vec<u8>,
    contacts: Vec<Option<Contact>>,
    /// The desks whose pupils matter to each desk's.
    pub around: Vec<Vec<(u16, Contact)>>,
    pub neighbours: &'a Links,
    pub rows: Vec<u16>,
    /// A pupil may move to the desks before this one. It is 0 for a pupil with a fixed seat.
    pub reach: Vec<u16>,
    /// The pupils who have no fixed seat.
    pub movers: Vec<u16>,
    /// A mover and someone worth moving next to, once for each wish between the two.
    pub attractions: Vec<(u16, u16)>,
}

impl<'a> Model<'a> {
    pub fn new(plan: &'a Plan<'a>, rules: &'a [Rule]) -> Self {
        let room = plan.room();
        let (pupils, desks) = (plan.class().pupils().len(), room.desks().len());

        let mut bonds = vec![0; (pupils + 1).pow(2)];
        let mut tie = |a: usize, b: usize, forth: u8, back: u8| {
            bonds[a * (pupils + 1) + b] |= forth;
            bonds[b * (pupils + 1) + a] |= back;
        };
        for pupil in 0..pupils {
            plan.class()
                .wishes(pupil)
                .for_each(|other| tie(pupil, other, bond::WISHES, bond::WISHED));
            let alike = (0..pupil).filter(|&other| plan.are_alike(pupil, other));
            alike.for_each(|other| tie(pupil, other, bond::ALIKE, bond::ALIKE));
        }
        plan.former_partners().for_each(|(a, b)| tie(a, b, bond::FORMER, bond::FORMER));
        let mut reach = vec![desks as u16; pupils + 1];
        for &rule in rules {
            match rule {
                Rule::Apart(a, b) => tie(a, b, bond::BANNED, bond::BANNED),
                Rule::Front { pupil, rows } => {
                    reach[pupil] = reach[pupil].min(room.desks_within(rows) as u16);
                }
                Rule::Seat { pupil, .. } => reach[pupil] = 0,
            }
        }

        let mut contacts = vec![None; desks * desks];
        for contact in Contact::ALL {
            for (desk, others) in room.links(contact).iter().enumerate() {
                others
                    .iter()
                    .for_each(|&other| contacts[desk * desks + other as usize] = Some(contact));
            }
        }
        let has_bans = rules.iter().any(|rule| matches!(rule, Rule::Apart(..)));
        let widest = room.links(if has_bans { Contact::Close } else { Contact::Neighbour });
        let around = widest.iter().zip(contacts.chunks(desks)).map(|(others, contacts)| {
            let others =
                others.iter().map(|&other| Some((other as u16, contacts[other as usize]?)));
            others.flatten().collect_vec()
        });

        let wishes = grantable(plan.class());
        let attractions = wishes.iter().zip(0..).flat_map(|(friends, pupil)| {
            friends.iter().flat_map(move |&friend| [(pupil, friend as u16), (friend as u16, pupil)])
        });
        let moves = |pupil: u16| reach[usize::from(pupil)] > 0;
        Self {
            plan,
            rules,
            pupils,
            desks,
            bonds,
            around: around.collect(),
            contacts,
            neighbours: room.links(Contact::Neighbour),
            rows: room.desks().iter().map(|desk| desk.seat.row as u16).collect(),
            movers: (0..pupils as u16).filter(|&pupil| moves(pupil)).collect(),
            attractions: attractions.filter(|&(pupil, _)| moves(pupil)).collect(),
            reach,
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
}
