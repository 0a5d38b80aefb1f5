//! The computer proposes each guess, and the player taps the reply.

use maud::{Markup, html};
use tripleplay::Progress;
use tripleplay::guess::{Advice, Clue, Code, Finding, Game, Reply};
use tripleplay::prose::number;

use super::{Form, Round, board};
use crate::views::{guess as view, play};
use crate::web::controls::{error, figure};

/// `is_playing` is whether the secret is the player's own, so that no other guess can be made.
pub fn draw(is_playing: bool, form: &mut Form, round: &mut Round, progress: &Progress) -> Markup {
    apply_action(form, round);
    let Round { game, clues, .. } = &*round;
    let finding = (form.get("do") != "cancel").then(|| game.advise(clues, progress).ok()).flatten();
    let Some(finding) = finding else {
        return html! { section.panel { (board::clues(round, &[])) .row { button.primary { "Find the next guess" } } } };
    };
    let suspects = match &finding {
        Finding::Contradiction(contradiction) => &contradiction.suspects[..],
        Finding::Advice(_) => &[],
    };
    html! {
        section.panel {
            (board::clues(round, suspects))
            @match &finding {
                Finding::Advice(advice) if !round.is_won() => (next_turn(is_playing, form, game, advice)),
                _ if is_playing => (play::solver_turn(game, clues, &finding)),
                _ => (view::finding(game, clues, &finding)),
            }
        }
        @if !is_playing && !round.is_won() && matches!(finding, Finding::Advice(_)) {
            section.panel { (view::finding(game, clues, &finding)) }
        }
    }
}

/// `reply STRIKES BALLS` and `correct CLUE STRIKES BALLS`.
fn apply_action(form: &mut Form, Round { game, clues, .. }: &mut Round) {
    let possible = |guess: Code, counts: [usize; 2]| {
        let is_meant = |reply: &Reply| [reply.strikes, reply.balls].map(usize::from) == counts;
        game.replies(guess).into_iter().find(is_meant).map(|reply| Clue { guess, reply })
    };
    match form.action().parts() {
        ("reply", &[strikes, balls]) => {
            let guess = game.code(form.get(if form.has("own") { "own" } else { "advised" }));
            if let Some(clue) = guess.ok().and_then(|guess| possible(guess, [strikes, balls])) {
                clues.push(clue);
                form.remove("own");
            }
        }
        ("correct", &[index, strikes, balls]) => {
            if let Some(clue) = clues.get_mut(index) {
                *clue = possible(clue.guess, [strikes, balls]).unwrap_or(*clue);
            }
        }
        _ => {}
    }
}

fn next_turn(is_playing: bool, form: &Form, game: &Game, advice: &Advice) -> Markup {
    let advised = advice.outlook.guess;
    let guess =
        if form.has("own") && !is_playing { game.code(form.get("own")) } else { Ok(advised) };
    html! {
        .figures role="status" {
            p.figure.advised { span { @if is_playing { "Is it" } @else { "Guess next" } } (board::tiles(game, advised)) }
            (figure("Secrets left", number(advice.candidates.len()), html! {}))
        }
        input type="hidden" name="advised" value=(game.show(advised));
        @if !is_playing { .narrow { (form.text_box("own", "Or the guess that you made", game.show(advised))) } }
        (error(guess.as_ref().err()))
        @if let Ok(guess) = guess {
            h3 { "The reply to " (game.show(guess)) }
            .replies { @for reply in game.replies(guess) { (board::reply_button(game, "reply", reply)) } }
        }
    }
}
