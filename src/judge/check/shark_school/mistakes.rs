//! The mistakes that learners make in 21608.

use itertools::iproduct;

use super::solver::{Choice, Edge, Fallback, RIGHT, Solver, Tally};
use crate::judge::check::subject::Suspect;

/// The usual ways to add up, which part company once a pupil has lost their desk.
const TALLIES: [Tally; 5] = [
    Tally::ByDesk,
    Tally::ByPupil,
    Tally::ByDeskWithNobody,
    Tally::ByDeskWithLast,
    Tally::ByDeskOrCrash,
];

pub fn suspects() -> Vec<Suspect<Solver>> {
    let fallbacks = [
        Fallback::FirstDesk,
        Fallback::LastDesk,
        Fallback::SameAgain,
        Fallback::Nowhere,
        Fallback::Crash,
    ];
    let ranking = |rank| Solver { rank, ..RIGHT };
    vec![
        Suspect::named(
            "best-starts-at-zero",
            "When every free desk has 0 liked and 0 free neighbours, none is chosen, and the pupil \
             goes wherever the row and column started out, even to a taken desk. Look at the \
             starting values of the best counts: they have to be below 0.",
            iproduct!(fallbacks, TALLIES).map(|(otherwise, tally)| Solver {
                choice: Choice::Best { bar: (0, 0), otherwise },
                tally,
                ..RIGHT
            }),
        ),
        Suspect::named(
            "taken-seat-shortlisted",
            "When no free desk is beside a liked pupil, taken desks compete under rule 2 as well. \
             Look at where the desks with the most liked neighbours are listed: a taken desk's 0 \
             ties with the best.",
            TALLIES.map(|tally| Solver { choice: Choice::TakenToo, tally, ..RIGHT }),
        ),
        Suspect::named(
            "empty-shortlist",
            "When several desks tie on rule 1 and none has a free neighbour, rule 2 keeps no desk \
             at all. Look at how that list is filled: a desk with 0 free neighbours can be the best.",
            [Solver { choice: Choice::NeedsFreeNeighbour, ..RIGHT }],
        ),
        Suspect::named(
            "stale-empty-count",
            "When a desk wins on liked neighbours, its count of free neighbours is not kept, so \
             later ties compare with an old one. Look at that branch: it has to set both counts.",
            [(-1, -1), (-1, 0), (0, -1)]
                .map(|bar| Solver { choice: Choice::Stale { bar }, ..RIGHT }),
        ),
        Suspect::named(
            "likes-by-line-number",
            "When it adds up satisfaction, it takes pupil k's likes from the k-th line. Look at \
             how the likes are stored: index them by the pupil's number.",
            [1, 0].map(|from| Solver { tally: Tally::ByLine(from), ..RIGHT }),
        ),
        Suspect::named(
            "scored-when-seated",
            "It adds a pupil's satisfaction as they sit down, before later neighbours arrive. \
             Look at where the sum is made: that needs a pass of its own, once the room is full.",
            [Solver { tally: Tally::WhenSeated, ..RIGHT }],
        ),
        Suspect::named(
            "rule-two-ignored",
            "Free neighbours play no part in its choice. Look at how desks that tie on liked \
             neighbours are compared.",
            [ranking(|(liked, _)| (liked, 0))],
        ),
        Suspect::named(
            "fewest-free-preferred",
            "Of desks that tie on rule 1, it takes the one with the fewest free neighbours. Look \
             at the direction of that comparison, or for a missing minus in a sort key.",
            [ranking(|(liked, free)| (liked, -free))],
        ),
        Suspect::named(
            "rules-swapped",
            "It compares free neighbours before liked ones. Look at the order of the comparisons, \
             or of the sort key.",
            [ranking(|(liked, free)| (free, liked))],
        ),
        Suspect::named(
            "walls-count-as-free",
            "It counts a place outside the room as a free desk. Look at the bounds check, or at \
             the zeros in the border of the array.",
            [Solver { edge: Edge::FreeDesk, ..RIGHT }],
        ),
        Suspect::named(
            "edges-wrap-round",
            "It takes the last row and column for neighbours of the first. Look for an index of \
             -1, which the bounds check has to refuse.",
            [Solver { edge: Edge::FarSide, ..RIGHT }],
        ),
        Suspect::named(
            "seated-by-number",
            "It seats the pupils in the order of their numbers. Look at the loop over pupils, \
             which has to follow the input's order.",
            [Solver { seats_by_number: true, ..RIGHT }],
        ),
        Suspect::named(
            "wrong-points",
            "The seating is right, but the points are not. Look at the table or the power: 0, 1, \
             2, 3 and 4 liked neighbours are worth 0, 1, 10, 100 and 1000.",
            [
                Solver { points: |liked| (RIGHT.points)(liked).max(1), ..RIGHT },
                Solver { points: |liked| 10 * (RIGHT.points)(liked), ..RIGHT },
                Solver { points: |liked| 10_u32.pow(liked), ..RIGHT },
                Solver { points: |liked| (RIGHT.points)(liked).min(100), ..RIGHT },
                Solver { points: |liked| (RIGHT.points)(liked) % 1000, ..RIGHT },
            ],
        ),
        Suspect::unnamed(ranking(|(liked, free)| (2 * liked + free, 0))),
        Suspect::unnamed(ranking(|(liked, free)| (3 * liked + free, 0))),
        Suspect::unnamed(ranking(|(liked, free)| (liked, if liked > 2 { 0 } else { free }))),
        Suspect::unnamed(ranking(|(liked, free)| (liked.min(2), free))),
        Suspect::unnamed(ranking(|(liked, free)| (liked, free.min(2)))),
        Suspect::unnamed(ranking(|(liked, free)| (liked, if liked > 0 { 0 } else { free }))),
    ]
}
