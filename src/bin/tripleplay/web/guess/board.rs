//! Codes as tiles, replies as pegs, and the clues so far.

use maud::{Markup, html};
use tripleplay::guess::{Code, Family, Game, Reply, Suspect};

use super::Round;
use crate::views::play::in_words;
use crate::web::controls::{CROSS, icon};

pub fn tiles(game: &Game, code: Code) -> Markup {
    let is_coloured = game.family() == Family::Mastermind;
    html! {
        span.tiles role="img" aria-label=(game.show(code)) { @for symbol in game.show(code).chars() {
            span data-colour=[is_coloured.then_some(symbol)] { (symbol) }
        } }
    }
}

fn pegs(game: &Game, reply: Reply) -> Markup {
    html! {
        span.pegs {
            span { @for _ in 0..reply.strikes { i.strike {} } @for _ in 0..reply.balls { i {} } }
            (game.family().show(reply))
        }
    }
}

/// A button that sends `action`, and after it the strikes and the balls.
pub fn reply_button(game: &Game, action: &str, reply: Reply) -> Markup {
    html! {
        button name="do" value={ (action) " " (reply.strikes) " " (reply.balls) } aria-label=(in_words(game, reply))
            title=(in_words(game, reply)) { (pegs(game, reply)) }
    }
}

pub fn clues(Round { game, clues, .. }: &Round, suspects: &[Suspect]) -> Markup {
    html! {
        ol.clues { @for (index, clue) in clues.iter().enumerate() {
            @let suspect = suspects.iter().find(|suspect| suspect.index == index);
            li.suspect[suspect.is_some()] {
                b { (index + 1) }
                (tiles(game, clue.guess))
                (pegs(game, clue.reply))
                button.quiet name="do" value={ "forget " (index) } aria-label={ "Take back clue " (index + 1) }
                    title="Take back" { (icon(CROSS)) }
                @if let Some(suspect) = suspect {
                    .row {
                        "Was it"
                        @for &(reply, _) in &suspect.fitting { (reply_button(game, &format!("correct {index}"), reply)) }
                    }
                }
            }
        } }
    }
}
