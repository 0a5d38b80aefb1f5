//! 21608: a class takes its desks one pupil at a time, each choosing by three rules.
//!
//! ```
//! use tripleplay::judge::shark_school::SharkSchool;
//!
//! let class: SharkSchool = "3
//!     4 2 5 1 7   3 1 9 4 5   9 8 1 2 3
//!     8 1 9 3 4   7 2 3 4 8   1 9 2 5 7
//!     6 5 2 3 4   5 1 9 2 8   2 9 3 1 4".parse()?;
//! let seated = class.solve();
//! assert_eq!(seated.satisfaction, 54);
//! assert_eq!(seated.chart, [[9, 3, 2], [8, 4, 7], [5, 6, 1]]);
//! # Ok::<(), tripleplay::judge::InputError>(())
//! ```

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use itertools::izip;

use super::InputError;
use super::text::{self, Fault, Text};
use crate::prose::count;
use crate::seats::Links;
pub use crate::seats::in_order::{Appeal, Decider};
use crate::seats::in_order::{InOrder, satisfaction, seat_in_order, wishes_met};

const MAX_SIDE: usize = 500;

/// N×N pupils in the order that they choose, each with four likes. N is from 3 to 500.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SharkSchool {
    rows: Vec<[u32; 5]>,
}

/// The room once everyone is seated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The sum of every pupil's satisfaction.
    pub satisfaction: u32,
    /// The pupil at each desk, row by row.
    pub chart: Vec<Vec<u32>>,
}

/// How the room fills.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The full room.
    pub solution: Solution,
    /// Each pupil's turn, in order.
    pub turns: Vec<Turn>,
}

/// One pupil's choice, and how it turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who chooses.
    pub pupil: u32,
    /// Whom they like.
    pub likes: [u32; 4],
    /// The desk's row, from 1.
    pub row: usize,
    /// The desk's column, from 1.
    pub column: usize,
    /// What the desk offered at the time.
    pub appeal: Appeal,
    /// The rule that settled it.
    pub decider: Decider,
    /// Liked pupils beside the desk once the room is full.
    pub liked_neighbours: usize,
    /// What they are worth.
    pub satisfaction: u32,
}

impl SharkSchool {
    /// A row a pupil, in the order that they choose: the pupil, then the four whom they like.
    pub fn new(rows: &[[u32; 5]]) -> Result<Self, InputError> {
        let side = check_side(rows.len().isqrt()).map_err(|fault| fault.on_line(1))?;
        if side * side != rows.len() {
            let reason = format!("{} do not fill a square room", count(rows.len(), "pupil"));
            return Err(InputError::Invalid { line: 1, reason });
        }
        let mut listed = vec![false; rows.len()];
        Ok(Self { rows: text::check_rows(rows, |row| check_pupil(&mut listed, row))? })
    }

    pub(super) fn read(input: &mut dyn Read) -> Result<Self, InputError> {
        let mut text = Text::new(input);
        let what = format_args!("N, the side of the room, from 3 to 500");
        let pupils = text.row(what, |[n]| check_side(n as usize))?.pow(2);
        let (mut rows, mut listed) = (Vec::with_capacity(pupils), vec![false; pupils]);
        for row in 1..=pupils {
            let what = format_args!(
                "row {row} of {pupils}: a pupil and four likes, each from 1 to {pupils}"
            );
            rows.push(text.row(what, |row| check_pupil(&mut listed, row))?);
        }
        text.end(&count(pupils, "pupil"))?;
        Ok(Self { rows })
    }

    /// The numbers that [`Self::new`] takes.
    pub fn rows(&self) -> &[[u32; 5]] {
        &self.rows
    }

    /// N, the desks along one side of the room.
    pub fn side(&self) -> usize {
        self.rows.len().isqrt()
    }

    /// Seats everyone.
    pub fn solve(&self) -> Solution {
        let (desks, likes) = self.links();
        let desk_of = seat_in_order(&desks, &likes);
        self.solution(&desk_of, wishes_met(&desks, &likes, &desk_of).map(satisfaction).sum())
    }

    /// Seats everyone, and keeps the reason for each choice.
    pub fn explain(&self) -> Explanation {
        let (desks, likes) = self.links();
        let mut seating = InOrder::new(&desks, &likes);
        let choose = |_| {
            let desk = seating.choose();
            let reasons = (seating.appeal(desk).expect("a free desk"), seating.decider(desk));
            seating.take(desk);
            (desk as u32, reasons)
        };
        let (desk_of, reasons): (Vec<_>, Vec<_>) = self.rows.iter().map(choose).unzip();
        let side = self.side();
        let turns: Vec<Turn> =
            izip!(&self.rows, &desk_of, reasons, wishes_met(&desks, &likes, &desk_of))
                .map(|(&[pupil, likes @ ..], &desk, (appeal, decider), liked_neighbours)| Turn {
                    pupil,
                    likes,
                    row: desk as usize / side + 1,
                    column: desk as usize % side + 1,
                    appeal,
                    decider,
                    liked_neighbours,
                    satisfaction: satisfaction(liked_neighbours),
                })
                .collect();
        let solution = self.solution(&desk_of, turns.iter().map(|turn| turn.satisfaction).sum());
        Explanation { solution, turns }
    }

    /// What each desk, row by row, offers the pupil who chooses after `seated` others. A taken desk
    /// offers nothing.
    pub fn appeals(&self, seated: usize) -> Vec<Option<Appeal>> {
        if seated >= self.rows.len() {
            return vec![None; self.rows.len()];
        }
        let (desks, likes) = self.links();
        let mut seating = InOrder::new(&desks, &likes);
        let mut desk = seating.choose();
        for _ in 0..seated {
            seating.take(desk);
            desk = seating.choose();
        }
        (0..desks.len()).map(|desk| seating.appeal(desk)).collect()
    }

    /// The room, and the likes with pupils numbered by their turn.
    fn links(&self) -> (Links, Links) {
        let mut turn_of = vec![0; self.rows.len() + 1];
        for (turn, row) in (0..).zip(&self.rows) {
            turn_of[row[0] as usize] = turn;
        }
        let likes =
            self.rows.iter().map(|[_, likes @ ..]| likes.map(|pupil| turn_of[pupil as usize]));
        (Links::square(self.side() as u32), likes.collect())
    }

    fn solution(&self, desk_of: &[u32], satisfaction: u32) -> Solution {
        let side = self.side() as u32;
        let mut chart = vec![vec![0; side as usize]; side as usize];
        for (row, desk) in self.rows.iter().zip(desk_of) {
            chart[(desk / side) as usize][(desk % side) as usize] = row[0];
        }
        Solution { satisfaction, chart }
    }
}

fn check_side(n: usize) -> Result<usize, Fault> {
    match n {
        3..=MAX_SIDE => Ok(n),
        _ => Fault::at(0, format!("N is {n}, and the side of the room is from 3 to 500")),
    }
}

#[inline]
fn check_pupil(listed: &mut [bool], row: [u32; 5]) -> Result<[u32; 5], Fault> {
    let (pupil, pupils) = (row[0], listed.len());
    for (at, &other) in row.iter().enumerate() {
        if !(1..=pupils).contains(&(other as usize)) {
            return Fault::at(
                at,
                format!("there is no pupil {other}; they run from 1 to {pupils}"),
            );
        }
        if row[..at].contains(&other) {
            let whom = if other == pupil { "themself".into() } else { format!("{other} twice") };
            return Fault::at(
                at,
                format!("pupil {pupil} likes {whom}; each likes four different others"),
            );
        }
    }
    if std::mem::replace(&mut listed[pupil as usize - 1], true) {
        return Fault::at(
            0,
            format!("pupil {pupil} is listed twice; each of 1 to {pupils} has one row"),
        );
    }
    Ok(row)
}

impl FromStr for SharkSchool {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::read(&mut text.as_bytes())
    }
}

/// The judge's text.
impl fmt::Display for SharkSchool {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        text::write(out, self.side(), &self.rows)
    }
}
