//! Number baseball and its kin: advice on a game played elsewhere, and play both ways.

mod advising;
mod board;
mod guessing;

use anyhow::Context;
use maud::{Markup, html};
use tripleplay::Progress;
use tripleplay::guess::{Clue, Family, Game, Rules};

use super::controls::error;
use super::layout::placeholder;
use super::{Form, Page};
use crate::views::{guess as view, play};

pub const PAGE: Page = Page {
    path: "/guess",
    title: "Guess",
    purpose: "Get the best next guess in number baseball, Bulls and Cows or Mastermind, or play.",
    icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1",
    draw,
};

const MODES: [(&str, &str); 3] =
    [("advise", "Help me win"), ("guess", "I guess"), ("solve", "It guesses")];
const GAMES: [(&str, &str); 3] = [
    (Family::NumberBaseball.name(), "Number baseball"),
    (Family::BullsAndCows.name(), "Bulls and Cows"),
    (Family::Mastermind.name(), "Mastermind"),
];
const EXAMPLE: &str = "123=1S1B\n356=1S0B";

/// A game in progress. Each mode and set of rules has its own, so that a look at another loses nothing.
struct Round {
    game: Game,
    clues: Vec<Clue>,
    field: String,
}

impl Round {
    fn recall(form: &Form, game: Game) -> Self {
        let field = format!("round-{}", form.digest(&["mode", "game-"]));
        let clues = form.get(&field).lines().flat_map(|clue| game.clue(clue)).collect();
        Self { game, clues, field }
    }

    fn remember(&self, form: &mut Form) {
        let line = |clue: &Clue| format!("{}={}", self.game.show(clue.guess), clue.reply);
        form.set(&self.field, itertools::join(self.clues.iter().map(line), "\n"));
    }

    /// `forget CLUE` and `new`, which every mode has.
    fn apply_action(&mut self, form: &Form) {
        match form.action().parts() {
            ("forget", &[index]) if index < self.clues.len() => _ = self.clues.remove(index),
            ("new", _) => self.clues.clear(),
            _ => {}
        }
    }

    fn is_won(&self) -> bool {
        self.clues.iter().any(|clue| clue.wins())
    }
}

fn draw(form: &mut Form, progress: &Progress) -> Markup {
    let is_example = form.get("do") == "example";
    if is_example || !form.has("mode") {
        for name in ["game-length", "game-symbols", "game-repeats", "game-zero", "own"] {
            form.remove(name);
        }
        form.set("mode", MODES[0].0);
        form.set("game-name", Family::default());
    }
    let game = game(form);
    let results = game.as_ref().ok().map(|&game| {
        let mut round = Round::recall(form, game);
        if is_example {
            round.clues = game.clues(EXAMPLE).expect("valid clues");
        }
        round.apply_action(form);
        let drawn = match form.get("mode") {
            "guess" => guessing::draw(form, &mut round, progress),
            "solve" => advising::draw(true, form, &mut round, progress),
            _ => advising::draw(false, form, &mut round, progress),
        };
        round.remember(form);
        html! { .results { (drawn) } }
    });
    let usual = Game::named(form.parse("game-name").unwrap_or_default());
    html! {
        .inputs {
            section.panel {
                (form.tabs("mode", "Who guesses", MODES))
                (form.select("game-name", "Game", GAMES))
                @if let Ok(game) = &game { p.aside { "A secret is " (view::rules(game)) ". " (play::meaning(game)) } }
                details {
                    summary { "Change the rules" }
                    .fields {
                        (form.number_box("game-length", "Places", usual.length()))
                        (form.text_box("game-symbols", "Symbols", usual.symbols()))
                    }
                    (form.check_box("game-repeats", "A symbol may repeat"))
                    (form.check_box("game-zero", "No leading 0"))
                }
                (error(game.as_ref().err()))
                .row {
                    button name="do" value="new" { "New game" }
                    button name="do" value="example" { "Try an example" }
                }
            }
        }
        (results.unwrap_or_else(|| placeholder(&PAGE, "There is no game with these rules.")))
        (form.hidden("round-"))
    }
}

fn game(form: &Form) -> anyhow::Result<Game> {
    let symbols = form.has("game-symbols").then(|| form.get("game-symbols").trim().parse());
    Ok(Game::new(Rules {
        family: form.parse("game-name").unwrap_or_default(),
        length: form.number("game-length", "Places")?,
        symbols: symbols.transpose().context("Symbols")?,
        repeats: form.has("game-repeats"),
        no_leading_zero: form.has("game-zero"),
    })?)
}
