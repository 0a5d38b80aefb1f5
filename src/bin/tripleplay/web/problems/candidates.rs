//! 2503: all 504 secrets, falling away a clue at a time.

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::judge::number_baseball::Explanation;
use tripleplay::prose::count;

use super::Story;

impl Story for Explanation {
    fn last_step(&self) -> usize {
        self.steps.len()
    }

    fn caption(&self, step: usize) -> String {
        let Some(clue) = self.steps[..step].last() else {
            return "Before any clue, the secret may be any of these.".to_owned();
        };
        format!(
            "{} gets {} and {}, which rules out {} and leaves {}.",
            clue.guess,
            count(clue.reply.strikes, "strike"),
            count(clue.reply.balls, "ball"),
            clue.ruled_out.len(),
            clue.left
        )
    }

    fn picture(&self, step: usize) -> Markup {
        let falls = (1..)
            .zip(&self.steps)
            .flat_map(|(fall, clue)| clue.ruled_out.iter().map(move |&secret| (secret, fall)));
        let secrets = falls.chain(self.survivors.iter().map(|&secret| (secret, usize::MAX)));
        html! {
            .candidates { @for (secret, fall) in secrets.sorted() {
                span.gone[fall <= step].falling[fall == step] aria-hidden=(fall <= step) { (secret) }
            } }
        }
    }
}
