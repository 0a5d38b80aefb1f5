//! How runners advance: two built-in tables, and the TOML file for a user's own.

use std::collections::BTreeMap;
use std::io::Read;

use toml::{Spanned, Value};

use crate::bounded;
use crate::prose::{list, quote};

/// The format version that this release reads.
const VERSION: i64 = 1;
const MAX_BYTES: usize = 64 << 10;

/// How often runners do more than a hit or a walk makes them.
///
/// ```
/// use tripleplay::lineup::Running;
///
/// let file = "version = 1
///     first_to_third_on_single = 0
///     scores_from_second_on_single = 0
///     scores_from_first_on_double = 0
///     double_play = 0
///     scores_from_third_on_out = 0
///     second_to_third_on_out = 0
///     first_to_second_on_out = [0, 0]
///     reaches_on_error = 0";
/// assert_eq!(Running::read(file.as_bytes())?, Running::STATION);
/// # Ok::<(), tripleplay::lineup::RunningError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Running {
    /// With no, one and two outs.
    pub(super) by_outs: [Rates<f64>; 3],
    /// A share of plate appearances, for a team whose stats count no errors.
    pub(super) reaches_on_error: f64,
}

/// The rates at one number of outs. Nobody moves on the third out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rates<N> {
    pub first_to_third_on_single: N,
    pub scores_from_second_on_single: N,
    pub scores_from_first_on_double: N,
    pub double_play: N,
    pub scores_from_third_on_out: N,
    pub second_to_third_on_out: N,
    pub first_to_second_on_out: N,
}

/// Why a running table could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant is")]
pub enum RunningError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the file is over the limit of {} kB for a running table", MAX_BYTES >> 10)]
    TooLarge,
    #[error("a running table starts with the line `version = {VERSION}`, and this file has none")]
    NoVersion,
    #[error("the running table has version {0}, and this release reads version {VERSION}")]
    OtherVersion(i64),
    #[error("the running table has no {0}; give it a rate, or 0 if it never happens")]
    Missing(&'static str),
    #[error("line {line}, {}: {problem}", quote(found))]
    Line { line: usize, found: String, problem: String },
}

/// The keys of a file, each with the number of rates that it takes.
const KEYS: [(&str, usize); 8] = [
    ("first_to_third_on_single", 3),
    ("scores_from_second_on_single", 3),
    ("scores_from_first_on_double", 3),
    ("double_play", 2),
    ("scores_from_third_on_out", 2),
    ("second_to_third_on_out", 2),
    ("first_to_second_on_out", 2),
    ("reaches_on_error", 1),
];

impl Running {
    /// Runners move as far as the hit and no further, as in 17281.
    pub const STATION: Self = Self::new([[0.0; 3]; 8]);

    /// Major League Baseball in 2019, counted from Retrosheet's play-by-play. The rates of taking
    /// second and third on an out are fitted to real scoring, not counted.
    pub const REALISTIC: Self = Self::new([
        [0.241, 0.284, 0.354],
        [0.447, 0.511, 0.758],
        [0.296, 0.345, 0.494],
        [0.224, 0.235, 0.0],
        [0.563, 0.509, 0.0],
        [0.4, 0.4, 0.0],
        [0.15, 0.15, 0.0],
        [0.008, 0.0, 0.0],
    ]);

    /// From a row of rates, by outs, for each of [`KEYS`].
    pub(super) const fn new(rows: [[f64; 3]; 8]) -> Self {
        const fn column(rows: &[[f64; 3]; 8], outs: usize) -> Rates<f64> {
            Rates {
                first_to_third_on_single: rows[0][outs],
                scores_from_second_on_single: rows[1][outs],
                scores_from_first_on_double: rows[2][outs],
                double_play: rows[3][outs],
                scores_from_third_on_out: rows[4][outs],
                second_to_third_on_out: rows[5][outs],
                first_to_second_on_out: rows[6][outs],
            }
        }
        let by_outs = [column(&rows, 0), column(&rows, 1), column(&rows, 2)];
        Self { by_outs, reaches_on_error: rows[7][0] }
    }

    /// The built-in table called `realistic` or `station`.
    pub fn named(name: &str) -> Option<Self> {
        match &*name.to_ascii_lowercase() {
            "realistic" => Some(Self::REALISTIC),
            "station" => Some(Self::STATION),
            _ => None,
        }
    }

    /// Reads a running table in TOML.
    pub fn read(reader: impl Read) -> Result<Self, RunningError> {
        let bytes = bounded::read(reader, MAX_BYTES)?.ok_or(RunningError::TooLarge)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let at = |offset: usize, problem: String| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            let found = text.lines().nth(line).unwrap_or_default().trim().to_owned();
            RunningError::Line { line: line + 1, found, problem }
        };
        let mut file: BTreeMap<String, Spanned<Value>> =
            toml::from_str(&text).map_err(|error| {
                let problem = format!("{}; write KEY = 0.25 or KEY = [0.2, 0.3]", error.message());
                at(error.span().unwrap_or_default().start, problem)
            })?;
        let version = file.remove("version").ok_or(RunningError::NoVersion)?;
        match version.get_ref().as_integer() {
            Some(VERSION) => {}
            Some(other) => return Err(RunningError::OtherVersion(other)),
            None => return Err(at(version.span().start, format!("write version = {VERSION}"))),
        }

        let keys = KEYS.map(|(key, _)| key);
        if let Some((_, value)) = file.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            let problem = format!("the keys are {}", list(keys, "and"));
            return Err(at(value.span().start, problem));
        }
        let mut rows = [[0.0; 3]; 8];
        for (row, (key, wanted)) in rows.iter_mut().zip(KEYS) {
            let value = file.get(key).ok_or(RunningError::Missing(key))?;
            let rates = rates(value.get_ref(), wanted);
            row[..wanted]
                .copy_from_slice(&rates.ok_or_else(|| at(value.span().start, hint(wanted)))?);
        }
        Ok(Self::new(rows))
    }
}

impl Default for Running {
    fn default() -> Self {
        Self::REALISTIC
    }
}

/// A list of `wanted` rates, or one that stands for them all.
fn rates(value: &Value, wanted: usize) -> Option<Vec<f64>> {
    let rates: Vec<f64> = match value.clone().try_into() {
        Ok(rate) => vec![rate; wanted],
        Err(_) => value.clone().try_into().ok()?,
    };
    (rates.len() == wanted && rates.iter().all(|rate| (0.0..=1.0).contains(rate))).then_some(rates)
}

fn hint(wanted: usize) -> String {
    let or_by_outs = match wanted {
        3 => ", or a list of three: with no, one and two outs",
        2 => ", or a list of two: with no outs and with one",
        _ => "",
    };
    format!("write a rate from 0 to 1{or_by_outs}")
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../tests/data/lineup/running-v1.toml");

    #[test]
    fn the_documented_table_is_the_realistic_one() {
        let page = include_str!("../../docs/lineup.md");
        let table = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(Running::read(table.as_bytes()).unwrap(), Running::REALISTIC);
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (from, to, words) in [
            ("version = 1", "", "`version = 1`"),
            ("version = 1", "version = 2", "has version 2"),
            ("double_play = 0.03", "", "has no double_play"),
            ("double_play =", "triple_play =", r#"line 10, "triple_play = 0.03": the keys are"#),
            (
                "0.03",
                "3",
                r#"line 10, "double_play = 3": write a rate from 0 to 1, or a list of two"#,
            ),
            ("0.03", "nan", "from 0 to 1"),
            ("0.03", "[0.1, 0.1, 0.1]", "a list of two"),
            ("0.03", ".03", "line 10"),
        ] {
            let error = Running::read(STORED.replace(from, to).as_bytes()).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
        assert!(matches!(Running::read(std::io::repeat(b' ')), Err(RunningError::TooLarge)));
    }
}
