//! Checked reading of contest input.

use super::strict::{misspelling, spacing_fault};
use super::{abi, Refusal, Result};
use std::fmt::Display;
use std::str::FromStr;

const CTRL_Z: u8 = 0x1a;

pub struct Reader<'a> {
    text: &'a [u8],
    next: usize,
    mark: usize,
    is_strict: bool,
    /// Where `rest` began, if it has been called.
    rest_start: Option<usize>,
}

/// A Ctrl-Z, with which DOS editors end a file, counts as a space.
fn is_space(byte: &&u8) -> bool {
    byte.is_ascii_whitespace() || **byte == CTRL_Z
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a [u8], is_strict: bool) -> Self {
        let next = if text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        Reader { text, next, mark: next, is_strict, rest_start: None }
    }

    /// Empty at the end.
    pub fn word(&mut self) -> &'a [u8] {
        self.mark = self.next + self.text[self.next..].iter().take_while(is_space).count();
        self.next = self.mark + self.text[self.mark..].iter().take_while(|b| !is_space(b)).count();
        &self.text[self.mark..self.next]
    }

    pub fn integer(&mut self, name: &str, min: i64, max: i64) -> Result<i64> {
        self.number(name, min, max)
    }

    /// A decimal number. Finite bounds keep out "inf", and any bounds keep out "nan".
    pub fn real(&mut self, name: &str, min: f64, max: f64) -> Result<f64> {
        self.number(name, min, max)
    }

    fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        name: &str,
        min: T,
        max: T,
    ) -> Result<T> {
        let word = String::from_utf8_lossy(self.expect_word(name)?);
        match (word.parse(), self.is_strict.then(|| misspelling(&word)).flatten()) {
            (Ok(_), Some(fault)) => {
                self.refuse(format!("{name} must not have {fault}, found '{word:.40}'"))
            }
            (Ok(value), _) if min <= value && value <= max => Ok(value),
            _ => self.refuse(format!("{name} must be from {min} to {max}, found '{word:.40}'")),
        }
    }

    /// The rest of this line or, if that is blank, the next line that is not; trimmed at both ends.
    pub fn line(&mut self, name: &str) -> Result<&'a [u8]> {
        self.expect_word(name)?;
        let rest = &self.text[self.mark..];
        let length = rest.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
        let spaces = rest[..length].iter().rev().take_while(is_space).count();
        self.next = self.mark + length - spaces;
        Ok(&self.text[self.mark..self.next])
    }

    /// `rows` words of `columns` characters each, all from `alphabet`.
    pub fn grid(
        &mut self,
        name: &str,
        rows: usize,
        columns: usize,
        alphabet: &str,
    ) -> Result<Vec<&'a [u8]>> {
        let read_row = |number| {
            let label = format!("row {number} of {name}");
            let row = self.expect_word(&label)?;
            if let Some(column) = row.iter().position(|b| !alphabet.as_bytes().contains(b)) {
                self.mark += column;
                return self.refuse(format!("{label} may hold only '{alphabet}'"));
            }
            match row.len() {
                found if found == columns => Ok(row),
                found => {
                    self.refuse(format!("{label} must have {columns} characters, found {found}"))
                }
            }
        };
        (1..=rows).map(read_row).collect()
    }

    /// All the text after the last value, as it is, but for a final Ctrl-Z.
    pub fn rest(&mut self) -> &'a [u8] {
        let rest = &self.text[self.next..];
        self.rest_start.get_or_insert(self.next);
        self.word(); // so that `refuse` points at its first word
        self.next = self.text.len();
        match rest.iter().rposition(|byte| !b" \t\r\n".contains(byte)) {
            Some(last) if rest[last] == CTRL_Z => &rest[..last],
            _ => rest,
        }
    }

    fn expect_word(&mut self, name: &str) -> Result<&'a [u8]> {
        match self.word() {
            [] => self.refuse(format!("expected {name}, found the end")),
            word => Ok(word),
        }
    }

    /// Under `tasks validate --strict`, this also checks all of the input's white space.
    pub fn expect_end(&mut self) -> Result {
        if !self.word().is_empty() {
            return self.refuse("expected nothing more");
        }
        match self.is_strict.then(|| spacing_fault(self.text, self.rest_start)).flatten() {
            Some((offset, fault)) => {
                self.mark = offset;
                self.refuse(fault)
            }
            None => Ok(()),
        }
    }

    /// Points at the word that was read last.
    pub fn refuse<T>(&self, message: impl Into<String>) -> Result<T> {
        Err(Refusal { status: abi::REFUSED, offset: self.mark, message: message.into() })
    }
}
