//! Wording that error messages and reports share.

use std::fmt::Display;

use itertools::Itertools;

/// `a`, `a and b`, `a, b and c`; or the same with `or`.
pub fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items = items.into_iter().collect_vec();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.iter().format(", "))
        }
        _ => items.iter().join(""),
    }
}

/// A list that may be long: `a, b and 7 more`.
pub fn some(items: impl IntoIterator<Item: Display>) -> String {
    const LISTED: usize = 30;
    let mut items = items.into_iter();
    let mut listed = items.by_ref().take(LISTED).map(|item| item.to_string()).collect_vec();
    if let rest @ 1.. = items.count() {
        listed.push(format!("{} more", number(rest)));
    }
    list(listed, "and")
}

/// The same for users' texts, each in quotes.
pub fn some_quoted(texts: impl IntoIterator<Item: AsRef<str>>) -> String {
    some(texts.into_iter().map(|text| quote(text.as_ref())))
}

/// How good a result is known to be.
pub fn best(proved: bool) -> &'static str {
    if proved { "best possible" } else { "best found" }
}

/// `26274` as `26,274`.
pub fn number(value: impl Display) -> String {
    let digits = value.to_string().into_bytes();
    digits.rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// `1 run`, `2 runs`, `0 wishes`.
pub fn count(value: impl Display, noun: &str) -> String {
    let value = number(value);
    let ending = match &*value {
        "1" => "",
        _ if ["s", "x", "sh", "ch"].iter().any(|hiss| noun.ends_with(hiss)) => "es",
        _ => "s",
    };
    format!("{value} {noun}{ending}")
}

/// A user's text in quotes, cut short if it would swamp the message.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
