//! A safe layer over the plugin ABI. A plugin should not need to change it.
#![allow(dead_code)]

pub mod abi;
mod call;
mod declaration;
mod export;
mod reader;
mod refusal;
mod strict;

pub use call::*;
pub use declaration::*;
pub use reader::*;
pub use refusal::*;
