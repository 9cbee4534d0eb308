//! How a function ends when it does not succeed.

use super::abi;

pub struct Refusal {
    pub(super) status: i32,
    pub(super) offset: usize,
    pub(super) message: String,
}

impl Refusal {
    /// For a checker whose input or answer is bad, which is no fault of the solution's.
    pub fn into_failure(self) -> Refusal {
        Refusal { status: abi::FAILED, ..self }
    }
}

pub type Result<T = ()> = std::result::Result<T, Refusal>;
