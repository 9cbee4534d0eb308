//! The structs of tasks/abi.h, version 1, which documents them.

use std::ffi::CString;
use std::os::raw::{c_char, c_void};

pub const VERSION: u32 = 1;
pub const DONE: i32 = 0;
pub const REFUSED: i32 = 1;
pub const FAILED: i32 = 2;
pub const CALL_STRICT: u64 = 1;
pub const NOWHERE: usize = usize::MAX;

pub type Text = *const c_char;
pub type List<T> = *const *const T;
pub type Function = Option<unsafe extern "C" fn(*const Call) -> i32>;

/// A copy that is never freed, so the host may keep it.
pub fn text(text: &str) -> Text {
    CString::new(text.replace('\0', " ")).unwrap_or_default().into_raw()
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Bytes {
    pub data: *const u8,
    pub size: usize,
}

#[repr(C)]
pub struct Picture {
    pub size: usize,
    pub caption: Text,
    pub rows: usize,
    pub columns: usize,
    pub cells: *const [u8; 2],
    pub marked_means: Text,
    pub focus_means: Text,
}

#[repr(C)]
pub struct Call {
    pub size: usize,
    pub context: *const c_void,
    pub input: Bytes,
    pub output: Bytes,
    pub answer: Bytes,
    pub input_size: u64,
    pub arguments: *const Text,
    pub write: unsafe extern "C" fn(*const Call, *const u8, usize),
    pub report: unsafe extern "C" fn(*const Call, usize, *const u8, usize),
    pub draw: unsafe extern "C" fn(*const Call, u64) -> u64,
    pub show: unsafe extern "C" fn(*const Call, *const Picture),
    pub scan_integers: unsafe extern "C" fn(Bytes, *mut usize, *mut i64, usize) -> usize,
}

/// A call from a host that is later than release 0.1.
#[repr(C)]
pub struct LaterCall {
    pub call: Call,
    pub flags: u64,
    pub group: Text,
}

#[repr(C)]
pub struct Solver {
    pub size: usize,
    pub name: Text,
    pub solve: Function,
    pub summary: Text,
    pub max_size: u64,
    pub flags: u64,
    pub context: *const c_void,
}

#[repr(C)]
pub struct Sample {
    pub size: usize,
    pub input: Bytes,
    pub answer: Bytes,
}

#[repr(C)]
pub struct Command {
    pub size: usize,
    pub name: Text,
    pub run: Function,
    pub summary: Text,
    pub context: *const c_void,
}

#[repr(C)]
pub struct Generator {
    pub size: usize,
    pub name: Text,
    pub generate: Function,
    pub min_size: u64,
    pub max_size: u64,
    pub context: *const c_void,
}

#[repr(C)]
pub struct Cases {
    pub size: usize,
    pub generator: Text,
    pub input_size: u64,
    pub count: u64,
}

#[repr(C)]
pub struct Group {
    pub size: usize,
    pub name: Text,
    pub points: f64,
    pub cases: List<Cases>,
}

#[repr(C)]
pub struct Plugin {
    pub size: usize,
    pub abi_version: u32,
    pub id: Text,
    pub solvers: List<Solver>,
    pub reference: Text,
    pub title: Text,
    pub source: Text,
    pub statement: Text,
    pub samples: List<Sample>,
    pub time_limit_ms: u64,
    pub memory_limit_mib: u64,
    pub flags: u64,
    pub context: *const c_void,
    pub validate: Function,
    pub generate: Function,
    pub min_size: u64,
    pub max_size: u64,
    pub size_means: Text,
    pub check: Function,
    pub explain: Function,
    pub commands: List<Command>,
    pub generators: List<Generator>,
    pub plan: List<Group>,
    pub tolerance: f64,
}
