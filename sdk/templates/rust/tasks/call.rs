//! What the host gives a function, and what the function can give back.

use super::{abi, Reader};
use std::ffi::CStr;
use std::fmt::Display;
use std::mem::size_of;

#[derive(Clone, Copy)]
pub enum Role {
    Empty,
    Primary,
    Secondary,
    Marked,
    Focus,
}

pub struct Cell {
    /// Printable ASCII.
    pub symbol: u8,
    pub role: Role,
}

/// One call from the host, which keeps all that it points to alive until the call returns.
pub struct Call(pub(super) *const abi::Call);

impl Call {
    fn raw(&self) -> &abi::Call {
        unsafe { &*self.0 }
    }

    fn later(&self) -> Option<&abi::LaterCall> {
        (self.raw().size >= size_of::<abi::LaterCall>()).then(|| unsafe { &*self.0.cast() })
    }

    fn reader(&self, bytes: abi::Bytes) -> Reader<'_> {
        let text = unsafe { std::slice::from_raw_parts(bytes.data, bytes.size) };
        let flags = self.later().map_or(0, |call| call.flags);
        Reader::new(text, flags & abi::CALL_STRICT != 0)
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

    /// For a validator: the plan's group that the input is in. Empty outside the plan.
    pub fn group(&self) -> &str {
        let name = self.later().map(|call| call.group).filter(|name| !name.is_null());
        name.and_then(|name| unsafe { CStr::from_ptr(name) }.to_str().ok()).unwrap_or("")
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
    pub fn show(&self, caption: &str, columns: usize, cells: &[Cell], marked_means: &str) {
        let cells: Vec<_> = cells.iter().map(|cell| [cell.symbol, cell.role as u8]).collect();
        let picture = abi::Picture {
            size: size_of::<abi::Picture>(),
            caption: abi::text(caption),
            rows: cells.len() / columns,
            columns,
            cells: cells.as_ptr(),
            marked_means: abi::text(marked_means),
            focus_means: std::ptr::null(),
        };
        unsafe { (self.raw().show)(self.0, &picture) }
    }
}
