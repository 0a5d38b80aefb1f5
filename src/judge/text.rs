//! The judge's text: N, then rows of whole numbers, between any whitespace.
//!
//! It is read a piece at a time, so that a fault is reported when it is met and an endless input
//! takes no more memory than a short one.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, UTF_8};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::prose::quote;

/// Three times the largest input of any problem in UTF-16.
const MAX_BYTES: usize = 64 << 20;
/// Far past any number, so a longer word is refused without waiting for its end.
const MAX_WORD: usize = 256;

/// Why an input is not one of the problem's.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// It breaks the problem's rules or limits.
    #[error("line {line}: {reason}")]
    Invalid {
        /// Where, from 1. For plain numbers, the line that they would have in the judge's text.
        line: usize,
        /// What was found there, and what would work.
        reason: String,
    },
    /// It could not be read.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// What is wrong with a row, and at which of its numbers.
pub(super) struct Fault {
    at: usize,
    reason: String,
}

impl Fault {
    pub fn at<T>(at: usize, reason: impl Into<String>) -> Result<T, Self> {
        Err(Self { at, reason: reason.into() })
    }

    pub fn on_line(self, line: usize) -> InputError {
        InputError::Invalid { line, reason: self.reason }
    }
}

/// Checks plain rows as [`Text::row`] checks those that it reads.
pub(super) fn check_rows<const LENGTH: usize, T>(
    rows: &[[u32; LENGTH]],
    mut check: impl FnMut([u32; LENGTH]) -> Result<T, Fault>,
) -> Result<Vec<T>, InputError> {
    (2..).zip(rows).map(|(line, &row)| check(row).map_err(|fault| fault.on_line(line))).collect()
}

pub(super) fn write<const LENGTH: usize>(
    out: &mut fmt::Formatter,
    n: usize,
    rows: &[[u32; LENGTH]],
) -> fmt::Result {
    writeln!(out, "{n}")?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", row.iter().format(" ")))
}

/// A place in the text.
pub(super) struct Text<'a> {
    input: BufReader<&'a mut dyn Read>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    bytes_read: usize,
    piece: String,
    at: usize,
    line: usize,
    line_of_last_number: usize,
}

impl<'a> Text<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        let (input, decoder) = (BufReader::new(input), Some(UTF_8.new_decoder()));
        Self {
            input,
            decoder,
            bytes_read: 0,
            piece: String::new(),
            at: 0,
            line: 1,
            line_of_last_number: 1,
        }
    }

    /// Reads the next row and checks it. `what` names the row and its form, for a message.
    #[inline]
    pub fn row<const LENGTH: usize, T>(
        &mut self,
        what: fmt::Arguments,
        check: impl FnOnce([u32; LENGTH]) -> Result<T, Fault>,
    ) -> Result<T, InputError> {
        let (mut row, mut lines) = ([0; LENGTH], [0; LENGTH]);
        for at in 0..LENGTH {
            row[at] = match self.plain_number() {
                Some(number) => number,
                None => self.any_number(what)?,
            };
            lines[at] = self.line;
            self.line_of_last_number = self.line;
        }
        check(row).map_err(|fault| {
            let line = lines[fault.at];
            fault.on_line(line)
        })
    }

    /// Refuses anything more. `all` says what there should have been.
    pub fn end(mut self, all: &str) -> Result<(), InputError> {
        match self.word()? {
            "" => Ok(()),
            word => {
                let reason =
                    format!("{} is left over after {all}; remove it, or raise N", quote(word));
                Err(self.invalid(reason))
            }
        }
    }

    /// The quick way past ASCII whitespace and a short number that lies whole in this piece.
    #[inline]
    fn plain_number(&mut self) -> Option<u32> {
        let bytes = self.piece.as_bytes();
        while bytes.get(self.at)?.is_ascii_whitespace() {
            self.line += usize::from(bytes[self.at] == b'\n');
            self.at += 1;
        }
        let mut number = 0;
        for (length, &byte) in bytes[self.at..].iter().take(9).enumerate() {
            if !byte.is_ascii_digit() {
                return byte.is_ascii_whitespace().then(|| self.at += length).and(Some(number));
            }
            number = number * 10 + u32::from(byte - b'0');
        }
        None
    }

    #[cold]
    fn any_number(&mut self, what: fmt::Arguments) -> Result<u32, InputError> {
        let word = self.word()?;
        if word.is_empty() {
            self.line = self.line_of_last_number;
            return Err(self.invalid(format!("the input ends here, short of {what}")));
        }
        match word.nfkc().collect::<String>().parse() {
            Ok(number) if word.len() <= MAX_WORD => Ok(number),
            _ => {
                let reason = format!("found {} in place of {what}", quote(word));
                Err(self.invalid(reason))
            }
        }
    }

    /// The next word, or nothing at the end.
    fn word(&mut self) -> Result<&str, InputError> {
        loop {
            let rest = &self.piece[self.at..];
            let (space, rest) = rest.split_at(rest.find(|c| !is_space(c)).unwrap_or(rest.len()));
            self.line += space.bytes().filter(|&byte| byte == b'\n').count();
            self.at += space.len();
            let length = rest.find(is_space).unwrap_or(rest.len());
            if length < rest.len() || length > MAX_WORD || self.decoder.is_none() {
                self.at += length;
                return Ok(&self.piece[self.at - length..self.at]);
            }
            self.read_piece()?;
        }
    }

    fn read_piece(&mut self) -> Result<(), InputError> {
        let bytes = self.input.fill_buf()?;
        let (length, last) = (bytes.len(), bytes.is_empty());
        self.piece.drain(..self.at);
        self.at = 0;
        if let Some(mut decoder) = self.decoder.take() {
            self.piece.reserve(decoder.max_utf8_buffer_length(length).expect("a small piece"));
            _ = decoder.decode_to_string(bytes, &mut self.piece, last);
            self.decoder = (!last).then_some(decoder);
        }
        self.input.consume(length);
        self.bytes_read += length;
        if self.bytes_read > MAX_BYTES {
            return Err(
                self.invalid("the input runs past 64 MB, and no valid one is as long".into())
            );
        }
        Ok(())
    }

    fn invalid(&self, reason: String) -> InputError {
        InputError::Invalid { line: self.line, reason }
    }
}

/// Whitespace, and the invisible marks that come along with text copied from a page.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}
