//! The players, and finding them by name or by what any column says of them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Counts, Reading};
use crate::lineup::Error;
use crate::lineup::order::{PlayerId, Squad};
use crate::sheet::{fold, near_matches, tidy};

/// Players with distinct names, of whom at least one has batted.
#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    pub(super) players: Vec<Player>,
    /// By column.
    pub(super) headers: BTreeMap<usize, String>,
    pub(super) reading: Reading,
}

/// One row of the stats.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The name, first name first where the file tells which that is.
    pub name: String,
    /// The season so far.
    pub counts: Counts,
    pub(in crate::lineup) id: PlayerId,
    /// The filled cells, by column.
    pub(super) cells: BTreeMap<usize, String>,
}

impl Player {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }
}

/// Headers that stand for each other.
const SYNONYMS: [&[&str]; 3] = [
    &["gender", "sex", "m f", "성별"],
    &["bats", "bat side", "hand", "stand"],
    &["number", "jersey", "jersey number", "등번호"],
];

impl Team {
    /// In the file's order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// How the file was understood.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The sum of the players' counts.
    pub fn totals(&self) -> Counts {
        self.players.iter().map(|player| player.counts).sum()
    }

    /// The headers of the columns that a [streak rule](crate::lineup::MaxStreak) can name.
    pub fn headers(&self) -> impl Iterator<Item = &str> {
        self.headers.values().map(String::as_str)
    }

    /// What one of the team's players has under `header`, if there is such a column.
    pub fn cell<'a>(&self, player: &'a Player, header: &str) -> Option<&'a str> {
        Some(player.cell(self.column(header)?))
    }

    pub(in crate::lineup) fn player(&self, id: PlayerId) -> &Player {
        &self.players[usize::from(id)]
    }

    pub(in crate::lineup) fn everyone(&self) -> Squad {
        self.players.iter().map(|player| player.id).collect()
    }

    /// The one player with this very name, else with it as people type it, else with these words.
    pub(in crate::lineup) fn find(&self, name: &str) -> Result<PlayerId, Error> {
        let (exact, typed) = (tidy(name), fold(name));
        let has_words =
            |name: &str| typed.split(' ').all(|word| fold(name).split(' ').contains(word));
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|name| name == exact, &|name| fold(name) == typed, &has_words];
        let name = name.to_owned();
        for fits in tests {
            match &self.players.iter().filter(|player| fits(&player.name)).collect_vec()[..] {
                [] => {}
                [player] => return Ok(player.id),
                players => {
                    let players = players.iter().map(|player| player.name.clone()).collect();
                    return Err(Error::SeveralPlayers { name, players });
                }
            }
        }
        let all = || self.players.iter().map(|player| player.name.as_str());
        let near = near_matches(&name, all()).into_iter().map_into().collect();
        Err(Error::NoSuchPlayer { name, near, all: all().map_into().collect() })
    }

    /// The players in a list of names that may have been split at a comma within one: `Ruiz, Ana`.
    pub(in crate::lineup) fn find_all(
        &self,
        names: &[impl AsRef<str>],
    ) -> Result<Vec<PlayerId>, Error> {
        let with_commas = self.players.iter().filter(|player| player.name.contains(','));
        let with_commas = with_commas.map(|player| fold(&player.name)).collect_vec();
        let names = names.iter().map(|name| tidy(name.as_ref())).filter(|name| !name.is_empty());
        let names = names.coalesce(|start, rest| {
            let joined = format!("{start}, {rest}");
            if with_commas.contains(&fold(&joined)) { Ok(joined) } else { Err((start, rest)) }
        });
        names.map(|name| self.find(&name)).collect()
    }

    /// The players with `value` under `header`, who must be at least one.
    pub(in crate::lineup) fn having(&self, header: &str, value: &str) -> Result<Squad, Error> {
        let column = self.column(header).ok_or_else(|| Error::NoSuchColumn {
            header: header.to_owned(),
            headers: self.headers().map_into().collect(),
        })?;
        let members = self.players.iter().filter(|player| is_same(player.cell(column), value));
        let members: Squad = members.map(|player| player.id).collect();
        if members.is_empty() {
            let cells = self.players.iter().map(|player| player.cell(column).to_owned());
            return Err(Error::NoSuchValue {
                header: self.headers[&column].clone(),
                value: value.to_owned(),
                values: cells.filter(|cell| !cell.is_empty()).unique().collect(),
            });
        }
        Ok(members)
    }

    pub(super) fn column(&self, header: &str) -> Option<usize> {
        let typed = fold(header);
        let synonyms = SYNONYMS.into_iter().find(|words| words.contains(&&*typed)).unwrap_or(&[]);
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|other| other == header, &|other| fold(other) == typed, &|other| {
                synonyms.contains(&&*fold(other))
            }];
        let found = tests.iter().find_map(|fits| self.headers.iter().find(|(_, text)| fits(text)));
        found.map(|(&column, _)| column)
    }
}

/// Whether two cells say the same, as `M`, `m` and `Male` do.
fn is_same(a: &str, b: &str) -> bool {
    let (a, b) = (fold(a), fold(b));
    let abbreviates = |letter: &str, word: &str| {
        matches!(letter.as_bytes(), [b'a'..=b'z'])
            && word.starts_with(letter)
            && word.chars().filter(|c| c.is_alphabetic()).count() > 2
    };
    a == b || abbreviates(&a, &b) || abbreviates(&b, &a)
}
