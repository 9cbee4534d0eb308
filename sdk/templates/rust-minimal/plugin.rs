//! Prints the sum of n numbers. Put your own problem here, and its examples in samples/.

mod tasks;

fn solve(call: &tasks::Call) -> tasks::Result {
    let mut input = call.input();
    let mut sum = 0;
    for _ in 0..input.integer("n", 1, 100_000)? {
        sum += input.integer("a", -1_000_000_000, 1_000_000_000)?;
    }
    call.line(sum);
    input.expect_end()
}

#[no_mangle]
pub extern "C" fn tasks_plugin_entry() -> *const tasks::abi::Plugin {
    tasks::Plugin {
        id: "@id@",
        solvers: vec![tasks::Solver { name: "main", solve, summary: "", max_size: 0 }],
        samples: samples!["1", "2"],
        ..Default::default()
    }
    .export()
}
