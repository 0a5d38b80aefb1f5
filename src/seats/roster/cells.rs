//! What people type into one cell of a roster.

use itertools::Itertools;

use crate::prose::quote;
use crate::seats::directory::{Directory, plain_number};
use crate::sheet::fold;

const YES: &[&str] = &[
    "yes", "y", "true", "x", "o", "1", "✓", "✔", "ja", "oui", "si", "wahr", "vrai", "예", "네", "○",
];
const NO: &[&str] =
    &["no", "n", "false", "0", "nein", "non", "falsch", "faux", "아니오", "아니요", "present"];
#[rustfmt::skip]
const NOTHING: &[&str] = &[
    "", "none", "n a", "na", "nil", "nobody", "no one", "noone", "anyone", "anybody", "any",
    "no preference", "dont mind", "i dont mind", "dont care", "i dont care", "없음", "상관없음",
];

/// Whether a cell is a way to leave it empty.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| "-–—._/ ".contains(c)) || NOTHING.contains(&&*fold(text))
}

pub fn is_no(text: &str) -> bool {
    is_blank(text) || NO.contains(&&*fold(text))
}

/// The number of rows that a pupil must sit within.
pub fn front(text: &str) -> Result<Option<usize>, String> {
    let word = fold(text);
    if is_no(text) {
        return Ok(None);
    } else if YES.contains(&&*word) || ["front", "front row", "앞"].contains(&&*word) {
        return Ok(Some(1));
    }
    match plain_number(text).parse() {
        Ok(rows @ 1..) if !text.starts_with('-') => Ok(Some(rows)),
        _ => Err(format!("found {}; write yes, or within how many rows, such as 2", quote(text))),
    }
}

pub fn absent(text: &str) -> Result<bool, String> {
    match &*fold(text) {
        _ if is_no(text) => Ok(false),
        word if YES.contains(&word) || ["absent", "away", "결석"].contains(&word) => Ok(true),
        _ => Err(format!("found {}; write yes, or leave it empty", quote(text))),
    }
}

/// The names in a list, each with the pupils whom it fits.
pub fn names<'a>(text: &str, directory: &'a Directory) -> Vec<(String, &'a [usize])> {
    let mut found = Vec::new();
    split(text, 0, directory, &mut found);
    found
}

/// What may stand between names. The later, the likelier it is to stand inside one.
const SEPARATORS: &[&[&str]] = &[
    &[";", "\n", "\t", "|", "；"],
    &[", and ", ",", "，", "、"],
    &["/", "&", "+", " and ", " or "],
];

fn split<'a>(
    text: &str,
    level: usize,
    directory: &'a Directory,
    found: &mut Vec<(String, &'a [usize])>,
) {
    let text = text.trim();
    let fits = directory.find(text);
    let Some(separators) = SEPARATORS.get(level) else {
        // Spaces part only what cannot be halves of one name: numbers, and whole names.
        let is_whole = |word| directory.in_full(word).is_some() || word.parse::<u64>().is_ok();
        if fits.is_empty() && text.contains(' ') && text.split_whitespace().all(is_whole) {
            found.extend(text.split_whitespace().map(|word| (word.into(), directory.find(word))));
        } else if !fits.is_empty() || !is_no(text) {
            found.push((text.to_owned(), fits));
        }
        return;
    };
    if fits.is_empty() && is_no(text) {
        return;
    }
    let marked = separators.iter().fold(text.to_owned(), |text, mark| text.replace(mark, "\0"));
    let pieces = marked.split('\0').collect_vec();
    let is_part_of_name = |name: &str| separators.iter().any(|mark| name.contains(mark));
    if pieces.len() > 1 && fits.iter().any(|&pupil| is_part_of_name(&directory.pupil(pupil).name)) {
        return found.push((text.to_owned(), fits));
    }
    let mut rest = &pieces[..];
    while let [piece, after @ ..] = rest {
        rest = after;
        // "Ruiz, Ana" is one pupil, unless Ruiz is somebody by itself.
        if let [next, after @ ..] = after
            && separators.contains(&",")
            && directory.find(piece).is_empty()
            && let joined = format!("{piece},{next}")
            && let fits @ [_, ..] = directory.find(&joined)
        {
            found.push((joined, fits));
            rest = after;
        } else {
            split(piece, level + 1, directory, found);
        }
    }
}
