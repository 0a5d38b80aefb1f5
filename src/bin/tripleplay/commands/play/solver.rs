//! The computer guesses the player's secret.

use anyhow::{Context, bail};
use serde_json::{Value, json};
use tripleplay::Progress;
use tripleplay::guess::{Clue, Code, Finding, Game};
use tripleplay::prose::count;

use super::console::{Console, Move};
use crate::commands::Answer;
use crate::terminal;
use crate::views::play;

pub fn play(console: &Console) -> anyhow::Result<Answer> {
    let game = console.game;
    let mut clues: Vec<Clue> = Vec::new();
    console.say(&play::solver_help(game))?;
    let (secret, answer) = loop {
        let finding = game.advise(&clues, &Progress::default())?;
        console.say(&play::solver_turn(game, &clues, &finding))?;
        let asked = match finding {
            Finding::Advice(advice) if clues.iter().any(|clue| clue.wins()) => {
                break (Some(advice.outlook.guess), Answer::Yes);
            }
            Finding::Advice(ref advice) => Some(advice.outlook.guess),
            Finding::Contradiction(_) => None,
        };
        if !listen(console, &mut clues, asked, &finding)? {
            break (None, if asked.is_some() { Answer::Yes } else { Answer::No });
        }
    };
    if console.json {
        let to_json =
            |clue: &Clue| json!({"guess": game.show(clue.guess), "reply": clue.reply.to_string()});
        terminal::print_json(&json!({
            "secret": secret.map(|secret| game.show(secret)),
            "won": secret.is_some(),
            "guesses": Value::from_iter(clues.iter().map(to_json)),
        }))?;
    }
    Ok(answer)
}

/// Listens until the clues have changed, and is false if the player leaves instead.
fn listen(
    console: &Console,
    clues: &mut Vec<Clue>,
    asked: Option<Code>,
    finding: &Finding,
) -> anyhow::Result<bool> {
    let game = console.game;
    loop {
        match console.ask(if asked.is_some() { "reply" } else { "fix or undo" })? {
            Move::Other(text) => match hear(game, clues, asked, &text) {
                Ok(()) => return Ok(true),
                Err(typo) => terminal::error(format_args!("{typo:#}")),
            },
            Move::Undo => {
                console.say(&play::undone(game, clues.pop()))?;
                return Ok(true);
            }
            Move::Hint => console.say(&crate::views::guess::finding(game, clues, finding))?,
            Move::Help => console.say(&play::solver_help(game))?,
            Move::Quit => return Ok(false),
        }
    }
}

/// Takes in the reply to the guess that was `asked`, or `fix NUMBER REPLY` for an earlier one.
fn hear(game: &Game, clues: &mut Vec<Clue>, asked: Option<Code>, text: &str) -> anyhow::Result<()> {
    if let Some(correction) = text.to_lowercase().strip_prefix("fix") {
        let (number, reply) = (correction.trim().split_once([' ', '=', ':']))
            .context("give the guess's number and its right reply, as in fix 1 out")?;
        let so_far = clues.len();
        let clue =
            number.parse().ok().and_then(|number: usize| clues.get_mut(number.checked_sub(1)?));
        let clue = clue.with_context(|| {
            format!(
                "there is no guess {number} to fix; you have replied to {}",
                count(so_far, "guess")
            )
        })?;
        clue.reply = game.reply(clue.guess, reply)?;
    } else if let Some(guess) = asked {
        clues.push(Clue { guess, reply: game.reply(guess, text)? });
    } else {
        bail!("the replies contradict each other; correct one, as in fix 1 out, or type undo");
    }
    Ok(())
}
