//! 21608: the room, with what each free desk offers the pupil who is choosing.

use std::ops::Range;

use maud::{Markup, html};
use tripleplay::judge::shark_school::{Explanation, SharkSchool};
use tripleplay::prose::{list, number};

use super::Story;
use crate::views::explain::decider;

/// The judge's largest room. Of a larger one, the part around the chosen desk is drawn.
const SIDE_SHOWN: usize = 20;

/// Step 0 is the first pupil's choice, and the last step is the full room.
impl Story for (&SharkSchool, Explanation) {
    fn last_step(&self) -> usize {
        self.1.turns.len()
    }

    fn caption(&self, step: usize) -> String {
        match self.1.turns.get(step) {
            Some(turn) => format!(
                "Pupil {} likes {}, and takes row {}, column {}: {}.",
                turn.pupil,
                list(turn.likes, "and"),
                turn.row,
                turn.column,
                decider(turn.decider)
            ),
            None => format!(
                "The room is full, and satisfaction is {} in all.",
                number(self.1.solution.satisfaction)
            ),
        }
    }

    fn picture(&self, step: usize) -> Markup {
        let (class, Explanation { solution, turns }) = self;
        let (side, appeals, turn) = (class.side(), class.appeals(step), turns.get(step));
        let mut satisfaction = vec![0; turns.len() + 1];
        for turn in turns {
            satisfaction[turn.pupil as usize] = turn.satisfaction;
        }
        let (top, left) = turn.map_or((0, 0), |turn| (turn.row - 1, turn.column - 1));
        html! {
            .scrolls tabindex="0" { table.school.large[side > 8] {
                @for row in around(top, side) { tr { @for column in around(left, side) {
                    @let pupil = solution.chart[row][column];
                    @match (appeals[row * side + column], turn) {
                        (Some(appeal), Some(turn)) if turn.pupil == pupil => {
                            td.now { b { (pupil) } small { (appeal.liked) "·" (appeal.free) } }
                        }
                        (Some(appeal), _) => {
                            td.free.tempting[appeal.liked > 0] { small { (appeal.liked) "·" (appeal.free) } }
                        }
                        (None, Some(turn)) => td.liked[turn.likes.contains(&pupil)] { b { (pupil) } },
                        (None, None) => td { b { (pupil) } small { "+" (satisfaction[pupil as usize]) } },
                    }
                } } }
            } }
            p.aside {
                @if turn.is_some() {
                    "A free desk shows its liked neighbours, then its free ones. Liked pupils are green."
                } @else {
                    "Under each pupil is their satisfaction."
                }
                @if side > SIDE_SHOWN { " This is part of the room." }
            }
        }
    }
}

fn around(middle: usize, side: usize) -> Range<usize> {
    let length = side.min(SIDE_SHOWN);
    let start = middle.saturating_sub(length / 2).min(side - length);
    start..start + length
}
