//! What a plugin says about itself.

use super::{Call, Result};

pub type Function = fn(&Call) -> Result;

pub struct Solver {
    pub name: &'static str,
    pub solve: Function,
    pub summary: &'static str,
    /// The largest generated size that it can handle; 0 for any.
    pub max_size: u64,
}

pub struct Sample {
    pub input: &'static [u8],
    pub answer: &'static [u8],
}

pub struct Generator {
    pub generate: Function,
    pub min_size: u64,
    pub max_size: u64,
    pub size_means: &'static str,
}

pub struct NamedGenerator {
    pub name: &'static str,
    pub generate: Function,
    pub min_size: u64,
    /// If it is 0, the sizes are those of `Plugin::generator`.
    pub max_size: u64,
}

/// Some cases of one size, from the generator of that name.
pub struct Cases {
    pub generator: &'static str,
    pub size: u64,
    pub count: u64,
}

/// A solution scores the points if it passes all of the cases.
pub struct Group {
    pub name: &'static str,
    pub points: f64,
    pub cases: Vec<Cases>,
}

pub struct Command {
    pub name: &'static str,
    pub run: Function,
    pub summary: &'static str,
}

/// Only `id` and `solvers` are required: leave the rest to `..Default::default()`.
#[derive(Default)]
pub struct Plugin {
    pub id: &'static str,
    pub title: &'static str,
    pub source: &'static str,
    pub statement: &'static str,
    pub time_limit_ms: u64,
    pub memory_limit_mib: u64,
    /// No call depends on an earlier one.
    pub stateless: bool,
    /// The first is the default.
    pub solvers: Vec<Solver>,
    /// The name of the solver that the others are held to.
    pub reference: &'static str,
    pub samples: Vec<Sample>,
    pub validate: Option<Function>,
    /// The default, which is called "random".
    pub generator: Option<Generator>,
    pub generators: Vec<NamedGenerator>,
    pub plan: Vec<Group>,
    /// The absolute or relative error that is allowed in numbers. It takes the place of `check`.
    pub tolerance: f64,
    pub check: Option<Function>,
    pub explain: Option<Function>,
    pub commands: Vec<Command>,
}

/// Embeds samples/NAME.in and samples/NAME.out for each NAME.
#[macro_export]
macro_rules! samples {
    ($($name:literal),*) => {
        vec![$($crate::tasks::Sample {
            input: include_bytes!(concat!("samples/", $name, ".in")),
            answer: include_bytes!(concat!("samples/", $name, ".out")),
        }),*]
    };
}
