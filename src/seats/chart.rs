//! A chart, and how good it is.

use itertools::Itertools;

use super::in_order::{satisfaction, wishes_met};
use super::room::Contact;
use super::{Goal, Plan, Rule, Seat, bound};

/// Every pupil of a [`Plan`] at a desk.
#[derive(Clone, Debug)]
pub struct Chart<'a> {
    plan: &'a Plan<'a>,
    desks: Vec<usize>,
}

/// The counts by which charts are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Pairs of partners who were partners in an earlier chart.
    pub repeats: usize,
    /// Pairs of partners from one group, if the plan mixes.
    pub unmixed: usize,
    /// Pupils who have wishes and none met.
    pub alone: usize,
    /// All wishes. Two pupils who name each other make two.
    pub wishes: usize,
    /// Wishes for a neighbour.
    pub wishes_met: usize,
    /// Wishes for a partner.
    pub side_by_side: usize,
    /// 21608's score.
    pub satisfaction: usize,
}

impl Score {
    /// What counts towards a goal, weightiest first. More is better.
    pub fn merit(&self, goal: Goal) -> [isize; 5] {
        let [repeats, unmixed, alone] =
            [self.repeats, self.unmixed, self.alone].map(|fault| -(fault as isize));
        match goal {
            Goal::Fair => {
                [repeats, unmixed, alone, self.wishes_met as isize, self.side_by_side as isize]
            }
            Goal::Satisfaction => [repeats, unmixed, self.satisfaction as isize, 0, 0],
        }
    }
}

impl<'a> Chart<'a> {
    pub(super) fn new(plan: &'a Plan<'a>, desks: Vec<usize>) -> Self {
        Self { plan, desks }
    }

    /// What the chart was made for.
    pub fn plan(&self) -> &'a Plan<'a> {
        self.plan
    }

    /// Each pupil's desk.
    pub fn desks(&self) -> &[usize] {
        &self.desks
    }

    /// The row and column of a pupil.
    pub fn seat(&self, pupil: usize) -> Seat {
        self.plan.room().desks()[self.desks[pupil]].seat
    }

    /// Each desk's pupil.
    pub fn occupants(&self) -> Vec<Option<usize>> {
        let mut occupants = vec![None; self.plan.room().desks().len()];
        for (pupil, &desk) in self.desks.iter().enumerate() {
            occupants[desk] = Some(pupil);
        }
        occupants
    }

    /// Counts what the chart achieves.
    pub fn score(&self) -> Score {
        let wishes = &self.plan.class().wishes;
        let met = self.met(Contact::Neighbour);
        Score {
            repeats: self.repeats().len(),
            unmixed: self.unmixed().len(),
            alone: self.alone().len(),
            wishes: wishes.iter().map(<[u32]>::len).sum(),
            wishes_met: met.iter().sum(),
            side_by_side: self.met(Contact::Partner).iter().sum(),
            satisfaction: met.iter().map(|&met| satisfaction(met) as usize).sum(),
        }
    }

    /// Whether the chart keeps every rule and meets a bound that no chart can pass.
    pub fn is_proved(&self) -> bool {
        let goal = self.plan.goal();
        self.broken_rules().is_empty()
            && self.score().merit(goal) == bound::best_conceivable(self.plan).merit(goal)
    }

    /// The roster's rules that do not hold: none, in a chart from a search.
    pub fn broken_rules(&self) -> Vec<Rule> {
        let rules = self.plan.class().rules().iter().copied();
        rules.filter(|rule| !rule.holds(self.plan.room(), &self.desks)).collect()
    }

    /// The pupils who have wishes and none met.
    pub fn alone(&self) -> Vec<usize> {
        let pupils = self.plan.class().wishes.iter().zip(self.met(Contact::Neighbour));
        pupils.positions(|(wishes, met)| !wishes.is_empty() && met == 0).collect()
    }

    /// Every pair of partners, with the earlier in the roster first.
    pub fn partners(&self) -> Vec<(usize, usize)> {
        self.plan.room().pairs(Contact::Partner, &self.occupants())
    }

    /// The partners who were partners in an earlier chart.
    pub fn repeats(&self) -> Vec<(usize, usize)> {
        self.partners().into_iter().filter(|&(a, b)| self.plan.were_partners(a, b)).collect()
    }

    /// The partners from one group, if the plan mixes.
    pub fn unmixed(&self) -> Vec<(usize, usize)> {
        self.partners().into_iter().filter(|&(a, b)| self.plan.are_alike(a, b)).collect()
    }

    /// For each pupil, how many of those wished for are in this contact.
    fn met(&self, contact: Contact) -> Vec<usize> {
        let desks = self.desks.iter().map(|&desk| desk as u32).collect_vec();
        wishes_met(self.plan.room().links(contact), &self.plan.class().wishes, &desks).collect()
    }
}
