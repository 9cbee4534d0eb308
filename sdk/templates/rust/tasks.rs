//! A safe layer over the plugin ABI. A plugin should not need to change it.
#![allow(dead_code)]

use crate::abi;
use std::ffi::{CStr, CString};
use std::fmt::Display;
use std::mem::size_of;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::str::FromStr;

pub struct Refusal {
    status: i32,
    offset: usize,
    message: String,
}

impl Refusal {
    /// For a checker whose input or answer is bad, which is no fault of the solution's.
    pub fn into_failure(self) -> Refusal {
        Refusal { status: abi::FAILED, ..self }
    }
}

pub type Result<T = ()> = std::result::Result<T, Refusal>;
pub type Function = fn(&Call) -> Result;

pub struct Reader<'a> {
    text: &'a [u8],
    next: usize,
    mark: usize,
    is_strict: bool,
}

/// A Ctrl-Z, with which DOS editors end a file, counts as a space.
fn is_space(byte: &&u8) -> bool {
    byte.is_ascii_whitespace() || **byte == 0x1a
}

/// What a judge would object to in the way that a number is written.
fn misspelling(number: &str) -> Option<&'static str> {
    let digits = number.trim_start_matches('-');
    Some(match digits.as_bytes() {
        [b'+', ..] => "a plus sign",
        _ if digits.contains(['e', 'E']) => "an exponent",
        [b'.', ..] | [.., b'.'] => "a point at either end",
        [b'0', b'0'..=b'9', ..] => "a leading zero",
        _ if digits != number && digits.bytes().all(|b| b"0.".contains(&b)) => {
            "a minus sign on zero"
        }
        _ => return None,
    })
}

/// Where, and why, the white space of a text is not what a judge would write.
fn spacing_fault(text: &[u8]) -> Option<(usize, &'static str)> {
    (0..=text.len()).find_map(|at| {
        let before = if at == 0 { b'\n' } else { text[at - 1] };
        let fault = match (before, &text[at..]) {
            (_, [0xef, 0xbb, 0xbf, ..]) => "the input must not have a byte order mark",
            (_, [b'\r', ..]) => "a line must end with LF alone, found a carriage return",
            (_, [b'\t' | 0x0b | 0x0c | 0x1a, ..]) => "found a tab or a control character",
            (b'\n', [b'\n', ..]) => "a line must not be blank",
            (b'\n', [b' ', ..]) => "a line must not start with a space",
            (b' ', [b' ', ..]) => "values must be separated by one space, found more",
            (b' ', [b'\n', ..]) => "a line must not end with a space",
            (_, []) if before != b'\n' => "the last line must end with a newline",
            _ => return None,
        };
        Some((at, fault))
    })
}

impl<'a> Reader<'a> {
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
        match self.is_strict.then(|| spacing_fault(self.text)).flatten() {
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

#[derive(Clone, Copy)]
pub enum Role {
    Empty,
    Primary,
    Secondary,
    Marked,
    Focus,
}

/// One call from the host, which keeps all that it points to alive until the call returns.
pub struct Call(*const abi::Call);

impl Call {
    fn raw(&self) -> &abi::Call {
        unsafe { &*self.0 }
    }

    fn reader(&self, bytes: abi::Bytes) -> Reader<'_> {
        let text = unsafe { std::slice::from_raw_parts(bytes.data, bytes.size) };
        let is_strict = self.raw().size >= size_of::<abi::FlaggedCall>()
            && unsafe { (*self.0.cast::<abi::FlaggedCall>()).flags } & abi::CALL_STRICT != 0;
        Reader { text, next: 0, mark: 0, is_strict }
    }

    pub fn input(&self) -> Reader<'_> {
        self.reader(self.raw().input)
    }

    pub fn output(&self) -> Reader<'_> {
        self.reader(self.raw().output)
    }

    pub fn answer(&self) -> Reader<'_> {
        self.reader(self.raw().answer)
    }

    pub fn input_size(&self) -> u64 {
        self.raw().input_size
    }

    pub fn arguments(&self) -> Vec<String> {
        (0..)
            .map(|index| unsafe { *self.raw().arguments.add(index) })
            .take_while(|text| !text.is_null())
            .map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
            .collect()
    }

    pub fn line(&self, value: impl Display) {
        let line = format!("{value}\n");
        unsafe { (self.raw().write)(self.0, line.as_ptr(), line.len()) }
    }

    /// From 0 to `max` inclusive.
    pub fn draw(&self, max: u64) -> u64 {
        unsafe { (self.raw().draw)(self.0, max) }
    }

    /// `cells` go row by row.
    pub fn show(&self, caption: &str, columns: usize, cells: &[(u8, Role)], marked_means: &str) {
        let cells: Vec<_> = cells.iter().map(|&(symbol, role)| [symbol, role as u8]).collect();
        let picture = abi::Picture {
            size: size_of::<abi::Picture>(),
            caption: text(caption),
            rows: cells.len() / columns,
            columns,
            cells: cells.as_ptr(),
            marked_means: text(marked_means),
            focus_means: std::ptr::null(),
        };
        unsafe { (self.raw().show)(self.0, &picture) }
    }
}

/// The fields are those of tasks/abi.h.
#[derive(Default)]
pub struct Plugin {
    pub id: &'static str,
    pub title: &'static str,
    pub source: &'static str,
    pub statement: &'static str,
    pub time_limit_ms: u64,
    pub memory_limit_mib: u64,
    pub stateless: bool,
    /// A name, a function, and the largest size that it handles, or 0 for any.
    pub solvers: Vec<(&'static str, Function, u64)>,
    pub reference: &'static str,
    pub samples: Vec<(&'static [u8], &'static [u8])>,
    pub validate: Option<Function>,
    pub generate: Option<Function>,
    pub sizes: (u64, u64),
    pub size_means: &'static str,
    pub check: Option<Function>,
    pub explain: Option<Function>,
    /// A name, a function and a summary.
    pub commands: Vec<(&'static str, Function, &'static str)>,
}

/// Embeds samples/NAME.in and samples/NAME.out for each NAME.
#[macro_export]
macro_rules! samples {
    ($($name:literal),*) => {
        vec![$((
            &include_bytes!(concat!("samples/", $name, ".in"))[..],
            &include_bytes!(concat!("samples/", $name, ".out"))[..],
        )),*]
    };
}

// What the host is given has to last as long as the process, so these leak it.

fn text(text: &str) -> abi::Text {
    CString::new(text.replace('\0', " ")).unwrap_or_default().into_raw()
}

fn keep<T>(value: T) -> *const T {
    Box::into_raw(Box::new(value))
}

fn list<T>(items: impl Iterator<Item = T>) -> abi::List<T> {
    items.map(keep).chain([std::ptr::null()]).collect::<Vec<_>>().leak().as_ptr()
}

/// The call's context is an array of functions, and this calls the one at `INDEX`.
unsafe extern "C" fn perform<const INDEX: usize>(call: *const abi::Call) -> i32 {
    let function = *(*call).context.cast::<Option<Function>>().add(INDEX);
    let outcome = catch_unwind(AssertUnwindSafe(|| function.unwrap()(&Call(call))));
    let refusal = match outcome {
        Ok(Ok(())) => return abi::DONE,
        Ok(Err(refusal)) => refusal,
        Err(_) => {
            Refusal { status: abi::FAILED, offset: abi::NOWHERE, message: "it panicked".into() }
        }
    };
    ((*call).report)(call, refusal.offset, refusal.message.as_ptr(), refusal.message.len());
    refusal.status
}

fn bridge<const INDEX: usize>(function: Option<Function>) -> abi::Function {
    function.and(Some(perform::<INDEX>))
}

impl Plugin {
    pub fn export(self) -> *const abi::Plugin {
        let bytes = |bytes: &[u8]| abi::Bytes { data: bytes.as_ptr(), size: bytes.len() };
        keep(abi::Plugin {
            size: size_of::<abi::Plugin>(),
            abi_version: abi::VERSION,
            id: text(self.id),
            solvers: list(self.solvers.iter().map(|&(name, solve, max_size)| abi::Solver {
                size: size_of::<abi::Solver>(),
                name: text(name),
                solve: Some(perform::<0>),
                summary: std::ptr::null(),
                max_size,
                flags: 0,
                context: keep(Some(solve)).cast(),
            })),
            reference: text(self.reference),
            title: text(self.title),
            source: text(self.source),
            statement: text(self.statement),
            samples: list(self.samples.iter().map(|(input, answer)| abi::Sample {
                size: size_of::<abi::Sample>(),
                input: bytes(input),
                answer: bytes(answer),
            })),
            time_limit_ms: self.time_limit_ms,
            memory_limit_mib: self.memory_limit_mib,
            flags: self.stateless.into(),
            context: keep([self.validate, self.generate, self.check, self.explain]).cast(),
            validate: bridge::<0>(self.validate),
            generate: bridge::<1>(self.generate),
            min_size: self.sizes.0,
            max_size: self.sizes.1,
            size_means: text(self.size_means),
            check: bridge::<2>(self.check),
            explain: bridge::<3>(self.explain),
            commands: list(self.commands.iter().map(|&(name, run, summary)| abi::Command {
                size: size_of::<abi::Command>(),
                name: text(name),
                run: Some(perform::<0>),
                summary: text(summary),
                context: keep(Some(run)).cast(),
            })),
        })
    }
}
