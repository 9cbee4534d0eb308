//! A declaration, laid out as the C structs that the host reads. Those have to last as long as the
//! process, so they are leaked.

use super::abi::{self, text};
use super::{Call, Cases, Command, Function, Generator, Group, NamedGenerator};
use super::{Plugin, Refusal, Sample, Solver};
use std::mem::size_of;
use std::panic::{catch_unwind, AssertUnwindSafe};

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

fn solver(solver: &Solver) -> abi::Solver {
    abi::Solver {
        size: size_of::<abi::Solver>(),
        name: text(solver.name),
        solve: Some(perform::<0>),
        summary: text(solver.summary),
        max_size: solver.max_size,
        flags: 0,
        context: keep(Some(solver.solve)).cast(),
    }
}

fn sample(sample: &Sample) -> abi::Sample {
    let bytes = |bytes: &[u8]| abi::Bytes { data: bytes.as_ptr(), size: bytes.len() };
    abi::Sample {
        size: size_of::<abi::Sample>(),
        input: bytes(sample.input),
        answer: bytes(sample.answer),
    }
}

fn command(command: &Command) -> abi::Command {
    abi::Command {
        size: size_of::<abi::Command>(),
        name: text(command.name),
        run: Some(perform::<0>),
        summary: text(command.summary),
        context: keep(Some(command.run)).cast(),
    }
}

fn generator(named: &NamedGenerator, default: Option<&Generator>) -> abi::Generator {
    let inherited = default.filter(|_| named.max_size == 0);
    abi::Generator {
        size: size_of::<abi::Generator>(),
        name: text(named.name),
        generate: Some(perform::<0>),
        min_size: inherited.map_or(named.min_size, |it| it.min_size),
        max_size: inherited.map_or(named.max_size, |it| it.max_size),
        context: keep(Some(named.generate)).cast(),
    }
}

fn cases(cases: &Cases) -> abi::Cases {
    abi::Cases {
        size: size_of::<abi::Cases>(),
        generator: text(cases.generator),
        input_size: cases.size,
        count: cases.count,
    }
}

fn group(group: &Group) -> abi::Group {
    abi::Group {
        size: size_of::<abi::Group>(),
        name: text(group.name),
        points: group.points,
        cases: list(group.cases.iter().map(cases)),
    }
}

impl Plugin {
    pub fn export(self) -> *const abi::Plugin {
        let default = self.generator.as_ref();
        let generate = default.map(|it| it.generate);
        keep(abi::Plugin {
            size: size_of::<abi::Plugin>(),
            abi_version: abi::VERSION,
            id: text(self.id),
            solvers: list(self.solvers.iter().map(solver)),
            reference: text(self.reference),
            title: text(self.title),
            source: text(self.source),
            statement: text(self.statement),
            samples: list(self.samples.iter().map(sample)),
            time_limit_ms: self.time_limit_ms,
            memory_limit_mib: self.memory_limit_mib,
            flags: self.stateless.into(),
            context: keep([self.validate, generate, self.check, self.explain]).cast(),
            validate: bridge::<0>(self.validate),
            generate: bridge::<1>(generate),
            min_size: default.map_or(0, |it| it.min_size),
            max_size: default.map_or(0, |it| it.max_size),
            size_means: text(default.map_or("", |it| it.size_means)),
            check: bridge::<2>(self.check),
            explain: bridge::<3>(self.explain),
            commands: list(self.commands.iter().map(command)),
            generators: list(self.generators.iter().map(|named| generator(named, default))),
            plan: list(self.plan.iter().map(group)),
            tolerance: self.tolerance,
        })
    }
}
