//! Which rows of a stats table are players, and what their names are without the decoration.

use crate::sheet::fold;

/// Whole labels, as [`fold`] leaves them, of rows that sum up or explain.
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "team", "overall", "sum", "average", "averages", "avg", "opponent", "opponents", "glossary",
    "legend", "all", "all players", "season", "team average", "team stats", "league average",
    "lg avg", "mlb average", "합계", "계", "총계", "전체", "팀", "팀 합계", "팀합계", "평균", "合計",
    "計", "totales", "gesamt", "summe",
];

/// Whether a text labels a row of totals, ranks or explanations.
pub fn is_summary(text: &str) -> bool {
    let label = fold(text);
    let is_total = |word: &str| matches!(word, "total" | "totals" | "subtotal");
    LABELS.contains(&&*label) || label.split(' ').any(is_total) || label.starts_with("rank in ")
}

/// Whether a text that stands alone in its row reads as a remark, and not as a name.
pub fn is_remark(text: &str) -> bool {
    let has_long_number = text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 3);
    !text.starts_with(char::is_alphanumeric)
        || text.contains([':', '=', '/'])
        || has_long_number
        || text.split_whitespace().count() > 5
}

/// The name without Baseball-Reference's marks and status notes, and the side that the marks give.
pub fn undecorated(name: &str) -> (&str, Option<&'static str>) {
    const STATUSES: &[&str] = &["il", "dl", "40 man", "dfa", "list", "hof", "minors"];
    let is_status = |note: &str| {
        let note = format!(" {} ", fold(note));
        STATUSES.iter().any(|status| note.contains(&format!(" {status} ")))
    };
    // Older exports put the player's page after a backslash.
    let name = match name.rsplit_once('\\') {
        Some((name, page)) if page.ends_with(|c: char| c.is_ascii_digit()) => name,
        _ => name,
    };
    let name = match name.strip_suffix(')').and_then(|name| name.rsplit_once(" (")) {
        Some((name, note)) if is_status(note) => name,
        _ => name,
    };
    let marked = [('*', "L"), ('#', "B")].into_iter().find_map(|(mark, side)| {
        let bare = name.strip_suffix(mark)?.trim_end();
        (!bare.is_empty() && !bare.contains(mark)).then_some((bare, Some(side)))
    });
    marked.unwrap_or((name, None))
}
