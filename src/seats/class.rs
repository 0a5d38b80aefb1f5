//! A class: who is in it, and what each pupil wishes and needs.

use super::{Links, Rule};

/// The most pupils that a roster may hold.
pub const MAX_PUPILS: usize = 2_000;

/// The pupils of a roster. Those present are numbered from 0 in its order.
///
/// [`Class::read`] makes one from a table, and `parse` from the text of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub(super) pupils: Vec<Pupil>,
    pub(super) absent: Vec<Pupil>,
    pub(super) wishes: Links,
    /// For each pupil, the first in the same group.
    pub(super) groups: Vec<Option<usize>>,
    pub(super) rules: Vec<Rule>,
    pub(super) notes: Vec<String>,
}

/// Who a pupil is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// The name in the roster.
    pub name: String,
    /// The number in the roster.
    pub number: Option<String>,
    /// What a chart calls the pupil: the name, with the number where two pupils share a name.
    pub label: String,
    /// The group, for mixing.
    pub group: Option<String>,
}

impl Class {
    /// The pupils who are present.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// The pupils who are left out, as are all wishes for them and rules about them.
    pub fn absent(&self) -> &[Pupil] {
        &self.absent
    }

    /// The pupils whom a pupil wishes for.
    pub fn wishes(&self, pupil: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.wishes[pupil].iter().map(|&friend| friend as usize)
    }

    /// The rules that every chart must keep.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// What was in the roster and has no effect.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub(super) fn label(&self, pupil: usize) -> &str {
        &self.pupils[pupil].label
    }
}
