//! All that the Rust layer can do. Only the id and one solver are required: delete what you like.

mod tasks;

use tasks::{Call, Cell, Refusal, Result, Role};
use tasks::{Cases, Command, Generator, Group, NamedGenerator, Solver};

const SMALL_N: u64 = 1000;
const MAX_N: u64 = 100_000;

fn read_digits(call: &Call) -> Result<Vec<i64>> {
    // Only a validator is told the group. It is empty for an input outside the plan.
    let max_n = if call.group() == "small" { SMALL_N } else { MAX_N };
    let mut input = call.input();
    let n = input.integer("n", 1, max_n as i64)?;
    let digits = (0..n).map(|_| input.integer("a", 0, 9)).collect::<Result<_>>()?;
    input.expect_end()?;
    Ok(digits)
}

fn first_largest(a: &[i64]) -> usize {
    (0..a.len()).fold(0, |best, i| if a[i] > a[best] { i } else { best })
}

fn solve_fast(call: &Call) -> Result {
    call.line(first_largest(&read_digits(call)?) + 1);
    Ok(())
}

/// Too slow for large inputs, but plainly right.
fn solve_brute(call: &Call) -> Result {
    let a = read_digits(call)?;
    let found = a.iter().rposition(|digit| a.iter().all(|other| other <= digit));
    call.line(found.expect("there is always a largest digit") + 1);
    Ok(())
}

/// Reading checks all that this statement promises.
fn validate(call: &Call) -> Result {
    read_digits(call).map(drop)
}

fn generate(call: &Call) -> Result {
    let digits: Vec<_> = (0..call.input_size()).map(|_| call.draw(9).to_string()).collect();
    call.line(digits.len());
    call.line(digits.join(" "));
    Ok(())
}

/// A worst case: the only largest digit is the last.
fn generate_last(call: &Call) -> Result {
    let others: String = (1..call.input_size()).map(|_| call.draw(8).to_string() + " ").collect();
    call.line(call.input_size());
    call.line(others + "9");
    Ok(())
}

fn check(call: &Call) -> Result {
    let a = read_digits(call).map_err(Refusal::into_failure)?;
    let mut output = call.output();
    let position = output.integer("the position", 1, a.len() as i64)?;
    if a[position as usize - 1] < a[first_largest(&a)] {
        return output.refuse("not a largest digit");
    }
    output.expect_end()
}

fn explain(call: &Call) -> Result {
    let a = read_digits(call)?;
    let best = first_largest(&a);
    let role = |digit| if digit == a[best] { Role::Marked } else { Role::Primary };
    let cell = |&digit| Cell { symbol: b'0' + digit as u8, role: role(digit) };
    let cells: Vec<_> = a.iter().map(cell).collect();
    call.show("The digits", a.len(), &cells, "a largest one");
    call.line(best + 1);
    Ok(())
}

fn from_arguments(call: &Call) -> Result {
    let digits = call.arguments();
    call.line(digits.len());
    call.line(digits.join(" "));
    Ok(())
}

#[no_mangle]
pub extern "C" fn tasks_plugin_entry() -> *const tasks::abi::Plugin {
    tasks::Plugin {
        id: "@id@",
        title: "Find a largest digit",
        source: "the tasks template",
        statement: "Given n and n digits, print the position, from 1, of any largest one.",
        time_limit_ms: 1000,
        memory_limit_mib: 256,
        stateless: true,
        solvers: vec![
            Solver { name: "fast", solve: solve_fast, summary: "one pass", max_size: 0 },
            Solver {
                name: "brute",
                solve: solve_brute,
                summary: "compares every pair",
                max_size: SMALL_N,
            },
        ],
        reference: "brute",
        samples: samples!["1", "2"],
        validate: Some(validate),
        generator: Some(Generator { generate, min_size: 1, max_size: MAX_N, size_means: "n" }),
        generators: vec![NamedGenerator {
            name: "last",
            generate: generate_last,
            min_size: 1,
            max_size: MAX_N,
        }],
        plan: vec![
            Group {
                name: "small",
                points: 40.0,
                cases: vec![
                    Cases { generator: "random", size: 10, count: 3 },
                    Cases { generator: "last", size: SMALL_N, count: 1 },
                ],
            },
            Group {
                name: "large",
                points: 60.0,
                cases: vec![
                    Cases { generator: "random", size: MAX_N, count: 1 },
                    Cases { generator: "last", size: MAX_N, count: 1 },
                ],
            },
        ],
        tolerance: 0.0, // for real answers, give one such as 1e-6 in place of a checker
        check: Some(check),
        explain: Some(explain),
        commands: vec![Command {
            name: "from-arguments",
            run: from_arguments,
            summary: "make an input from digits",
        }],
    }
    .export()
}
