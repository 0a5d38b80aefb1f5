//! Comparing names as people type them.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name for showing: on one line, with single spaces.
pub fn tidy(name: &str) -> String {
    name.split_whitespace().join(" ")
}

/// A name for comparing: lower-case words, without accents or punctuation.
pub fn fold(name: &str) -> String {
    fold_keeping(name, &[])
}

pub(super) fn fold_keeping(text: &str, signs: &[char]) -> String {
    let letters = text.nfkd().flat_map(char::to_lowercase).filter_map(|c| match c {
        '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\'' | '‘' | '’' | 'ʼ' => {
            None
        }
        // Outside the accents above, a mark is part of the spelling.
        _ if c.is_alphanumeric() || is_combining_mark(c) || signs.contains(&c) => Some(c),
        _ => Some(' '),
    });
    let folded = tidy(&letters.nfc().collect::<String>());
    // A name may be nothing but symbols.
    if folded.is_empty() { tidy(text) } else { folded }
}

/// Up to three of `names` that `typed` may be a slip for, in whole or for one word; nearest first.
pub fn near_matches<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    // Taken apart, a Hangul syllable with one wrong letter is still mostly right.
    let letters = |name: &str| fold(name).nfd().take(64).collect::<String>();
    let typed = letters(typed);
    let likeness = |name: &str| {
        let name = letters(name);
        let parts = name.split(' ').chain([name.as_str()]);
        parts.map(|part| strsim::normalized_damerau_levenshtein(&typed, part)).fold(0.0, f64::max)
    };
    let near = names.into_iter().map(|name| (likeness(name), name)).filter(|near| near.0 >= 0.6);
    near.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name).take(3).collect()
}
