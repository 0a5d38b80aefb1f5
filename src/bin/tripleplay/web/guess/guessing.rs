//! The player guesses the computer's secret.

use maud::{Markup, html};
use tripleplay::guess::{Clue, Code, CodeError};
use tripleplay::{Progress, fresh_seed};

use super::{Form, Round, board};
use crate::views::play;
use crate::web::controls::{error, icon};

const ERASE: &str = "M9 6h11v12H9l-6-6zM12 10l4 4M16 10l-4 4";

pub fn draw(form: &mut Form, round: &mut Round, progress: &Progress) -> Markup {
    let (seed, over) = (format!("{}-seed", round.field), format!("{}-over", round.field));
    if form.get("do") == "new" || !form.has(&seed) {
        form.set(&seed, fresh_seed());
        form.remove(&over);
    } else if form.get("do") == "reveal" {
        form.set(&over, true);
    }
    let secret = round.game.secret(form.parse(&seed).unwrap_or_default());
    let typo = apply_action(form, round, secret).err();
    let Round { game, clues, .. } = &*round;

    if round.is_won() || form.has(&over) {
        let verdicts =
            (form.get("do") != "cancel").then(|| game.review(clues, progress).ok()).flatten();
        return html! {
            section.panel {
                (board::clues(round, &[]))
                (play::ending(game, secret, &verdicts.unwrap_or_default()))
                .row { button.primary name="do" value="new" { "Play again" } }
            }
        };
    }
    let hint = (form.get("do") == "hint").then(|| game.advise(clues, progress).ok()).flatten();
    html! {
        section.panel {
            (board::clues(round, &[]))
            .narrow.typed { (form.text_box("typed", "Your guess", "·".repeat(game.length()))) }
            (error(typo))
            .keypad {
                @for (index, symbol) in game.symbols().chars().iter().enumerate() {
                    button name="do" value={ "key " (index) } { (symbol) }
                }
                button name="do" value="erase" aria-label="Erase" { (icon(ERASE)) }
            }
            .row {
                button.primary name="do" value="enter" { "Guess" }
                button name="do" value="hint" { "Hint" }
                button name="do" value="reveal" { "Give up" }
            }
            div role="status" { @if let Some(finding) = &hint { (play::hint(game, finding)) } }
        }
    }
}

/// `key SYMBOL`, `erase` and `enter`.
fn apply_action(
    form: &mut Form,
    Round { game, clues, .. }: &mut Round,
    secret: Code,
) -> Result<(), CodeError> {
    let mut typed = form.get("typed").to_owned();
    match form.action().parts() {
        ("key", &[index]) => typed.extend(game.symbols().chars().get(index)),
        ("erase", _) => _ = typed.pop(),
        ("enter", _) if !typed.is_empty() => {
            let guess = game.code(&typed)?;
            clues.push(Clue { guess, reply: secret.reply_to(guess) });
            typed.clear();
        }
        _ => {}
    }
    form.set("typed", typed);
    Ok(())
}
