//! Why a pupil has no friend beside them.

use itertools::Itertools;

use super::room::Contact;
use super::{Chart, Rule};

/// What stands between a pupil and one whom they wished for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WhyAlone {
    /// The two must be apart.
    Banned,
    /// Fixed seats and front rows leave the two no neighbouring desks.
    Placed,
    /// The two were partners in an earlier chart.
    WerePartners,
    /// The two are of one group, and partners are mixed.
    SameGroup,
    /// More pupils wish for the friend than there are desks around the friend's.
    InDemand {
        /// The pupils who wish for the friend.
        admirers: usize,
        /// The desks around the friend's.
        desks: usize,
    },
    /// Only the other pupils' wishes and rules.
    Others,
}

impl Chart<'_> {
    /// For each pupil whom `pupil` wished for, the weightiest thing that keeps the two apart.
    pub fn why_alone(&self, pupil: usize) -> Vec<(usize, WhyAlone)> {
        let friends = self.plan().class().wishes(pupil);
        friends.map(|friend| (friend, self.obstacle(pupil, friend))).collect()
    }

    fn obstacle(&self, pupil: usize, friend: usize) -> WhyAlone {
        let plan = self.plan();
        let (class, room) = (plan.class(), plan.room());
        let neighbours = room.links(Contact::Neighbour);
        let allowed = |pupil: usize| {
            let own = class.rules().iter().filter(|rule| rule.pupils().eq([pupil])).collect_vec();
            move |desk: usize| own.iter().all(|rule| rule.allows(room.desks()[desk].seat))
        };
        let (suits_pupil, suits_friend) = (allowed(pupil), allowed(friend));
        let can_meet = (0..neighbours.len()).any(|desk| {
            suits_pupil(desk) && neighbours[desk].iter().any(|&next| suits_friend(next as usize))
        });
        let admirers =
            class.wishes.iter().filter(|wished| wished.contains(&(friend as u32))).count();
        let desks = neighbours[self.desks()[friend]].len();

        if class.rules().contains(&Rule::Apart(pupil.min(friend), pupil.max(friend))) {
            WhyAlone::Banned
        } else if !can_meet {
            WhyAlone::Placed
        } else if plan.were_partners(pupil, friend) {
            WhyAlone::WerePartners
        } else if plan.are_alike(pupil, friend) {
            WhyAlone::SameGroup
        } else if admirers > desks {
            WhyAlone::InDemand { admirers, desks }
        } else {
            WhyAlone::Others
        }
    }
}
