//! All that the Rust layer can do. Only the id and one solver are required: delete what you like.

mod abi;
mod tasks;

use tasks::{Call, Refusal, Result, Role};

const MAX_N: i64 = 100_000;

fn read_digits(call: &Call) -> Result<Vec<i64>> {
    let mut input = call.input();
    let n = input.integer("n", 1, MAX_N)?;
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
    let cells: Vec<_> = a.iter().map(|&digit| (b'0' + digit as u8, role(digit))).collect();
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
pub extern "C" fn tasks_plugin_entry() -> *const abi::Plugin {
    tasks::Plugin {
        id: "@id@",
        title: "Find a largest digit",
        source: "the tasks template",
        statement: "Given n and n digits, print the position, from 1, of any largest one.",
        time_limit_ms: 1000,
        memory_limit_mib: 256,
        stateless: true,
        solvers: vec![("fast", solve_fast, 0), ("brute", solve_brute, 1000)],
        reference: "brute",
        samples: samples!["1", "2"],
        validate: Some(validate),
        generate: Some(generate),
        sizes: (1, MAX_N as u64),
        size_means: "n",
        check: Some(check),
        explain: Some(explain),
        commands: vec![("from-arguments", from_arguments, "make an input from digits")],
    }
    .export()
}
