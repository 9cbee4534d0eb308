// What a problem setter uses: plans, strict validation, ported code and the Rust reader.
#include "support/shell.hpp"

TEST_SUITE_BEGIN("toolkit");

TEST_CASE_FIXTURE(Shell, "each bundled plan is worth 100, and its groups catch a classic mistake") {
    output(R"sh(mistake() {
            sed "$2" $SOURCE/tests/fixtures/plain/$1.cpp | g++ -std=c++20 -DPLANTED_BUG=false -xc++ - -o $1
        }
        mistake othello 's/flips == 0/false/'
        mistake cifre13 's/<= [nm];/< 1008;/')sh");
    const auto mark = [&](const std::string& arguments) {
        return output(
            format("tasks test {} --json marks >/dev/null || true\n"
                   "jq -j '.solutions[0] | .score, \"/\", .max_score' marks",
                   arguments));
    };
    for (const auto* id : {"puzzle", "othello", "cifre13"}) {
        CHECK(mark(format("{0} --command plain-{0}", id)) == "100/100");
    }
    CHECK(mark("puzzle --command buggy-puzzle") == "70/100");
    CHECK(mark("othello --command ./othello") == "30/100");
    CHECK(mark("cifre13 --command ./cifre13") == "30/100");
}

TEST_CASE_FIXTURE(Shell, "the bundled validators know where their lines end") {
    for (const std::string id : {"puzzle", "othello", "cifre13"}) {
        output(format("tasks validate {0} --strict $SOURCE/plugins/{0}/samples/*.in", id));
        output(format("tasks gen {} --size 3 --seed 1 | xargs > joined.in", id));
        output(format("tasks validate {} joined.in", id));
        expect(1, format("tasks validate {} --strict joined.in 2>&1", id),
               {"expected the end of the line"});
    }
}

TEST_CASE_FIXTURE(Shell, "ported code shares its input with the real cin, also in a dialogue") {
    write("ported.cpp", R"(#include <tasks/streams.hpp>
int next() { int x = 0; std::cin >> x; return x; }
void solve(std::istream& in, std::ostream& out) {
    int a = next(), b = 0;
    std::ios::sync_with_stdio(false);
    in >> b;
    std::cout << "a note";
    out << a << b << '\n';
    out << next() << '\n';
}
void talk(tasks::Reader&, tasks::Reader& from, tasks::Writer& to) {
    to.line(1, 2);
    from.integer("the first reply", 12, 12);
    to.line(3);
    from.integer("the second reply", 3, 3);
}
TASKS_PLUGIN(.id = "ported", .solvers = {{"main", solve}}, .samples = {{"\n", ""}} EXTRA)
)");
    output(R"sh(export PKG_CONFIG_PATH=$(tasks paths pkgconfig)
        build() { g++ -std=c++20 -shared ported.cpp "$@" $(pkg-config --cflags --libs tasks-sdk); }
        build -o plain.so -DEXTRA=; build -o talking.so '-DEXTRA=, .interact = talk')sh");
    CHECK(expect(0, "echo 1 2 3 | tasks run ./plain.so", {}, {"a note"}).out == "12\n3\n");
    CHECK(results(0, "tasks test ./talking.so") == "AC");
}

TEST_CASE_FIXTURE(Shell, "the Rust layer has its reader, a plan and a tolerance" * needs("rustc")) {
    output("tasks new mine --lang rust");
    write("mine/plugin.rs", R"(mod tasks;
use tasks::{Cases, Generator, Group, NamedGenerator, Solver};
fn solve(call: &tasks::Call) -> tasks::Result {
    let mut input = call.input();
    let x = input.real("x", 0.0, 1.0)?;
    let title = String::from_utf8_lossy(input.line("the title")?);
    let rows = input.grid("A", 2, 2, "#.")?;
    call.line(format!("{x}|{title}|{}", rows[1][0] as char));
    input.expect_end()
}
fn echo(call: &tasks::Call) -> tasks::Result {
    let mut input = call.input();
    call.line(format!("{:?}", String::from_utf8_lossy(input.rest())));
    input.expect_end()
}
fn validate(call: &tasks::Call) -> tasks::Result {
    if call.group() != "raw" { return solve(call); }
    let mut input = call.input();
    input.integer("n", 1, 9)?;
    input.rest();
    input.expect_end()
}
fn half(call: &tasks::Call) -> tasks::Result {
    call.line(call.input().real("n", 0.0, 9.0)? / 2.0);
    Ok(())
}
fn generate(call: &tasks::Call) -> tasks::Result {
    call.line(call.input_size());
    Ok(())
}
#[no_mangle]
pub extern "C" fn tasks_plugin_entry() -> *const tasks::abi::Plugin {
    let solver = |name, solve| Solver { name, solve, summary: "", max_size: 0 };
    let cases = vec![Cases { generator: "inherits", size: 7, count: 1 }];
    tasks::Plugin {
        id: "mine",
        solvers: vec![solver("main", solve), solver("echo", echo), solver("half", half)],
        reference: "half",
        validate: Some(validate),
        generator: Some(Generator { generate, min_size: 2, max_size: 8, size_means: "n" }),
        generators: vec![NamedGenerator { name: "inherits", generate, min_size: 0, max_size: 0 }],
        plan: vec![Group { name: "raw", points: 12.5, cases }],
        tolerance: 1e-3,
        ..Default::default()
    }
    .export()
}
)");
    output("rustc --edition 2021 --crate-type cdylib mine/plugin.rs -o mine.so");
    write("input", "1e-4\r\n two  words \r\n..\r\n#.");
    CHECK(output("tasks run ./mine.so < input") == "0.0001|two  words|#\n");
    write("input", "0.5 a\n..\n#.\n");
    output("tasks validate ./mine.so --strict input");
    for (const auto& [input, fault] : {std::pair{"nan", "x must be from 0 to 1, found 'nan'"},
                                       {"1\n", "expected the title, found the end"},
                                       {"1 a\n..\n#x\n", "3:2: row 2 of A may hold only '#.'"},
                                       {"1 a\n...\n", "row 1 of A must have 2 characters, found 3"},
                                       {"01 a\n..\n..\n", "x must not have a leading zero"},
                                       {"1 a \n..\n..\n", "a line must not end with a space"},
                                       {"1 a\n..\n..", "the last line must end with a newline"}}) {
        write("input", input);
        expect(1, "tasks validate ./mine.so --strict input 2>&1", {fault});
    }

    write("input", "\xEF\xBB\xBF\n a\r\n\n\x1A");
    CHECK(output("tasks run ./mine.so --solver echo --raw-input < input") == R"("\n a\r\n\n")"
                                                                             "\n");
    const std::string validate_rest = " | tasks validate ./mine.so --strict --group raw 2>&1";
    output(R"(printf '1\n\n  a\t \n')" + validate_rest);
    expect(1, R"(printf ' 1\n')" + validate_rest, {"must not start with a space"});
    expect(1, R"(printf '1\na\r\n')" + validate_rest, {"found a carriage return"});
    expect(1, R"(printf '1\na')" + validate_rest, {"must end with a newline"});

    refuses(2, "tasks gen ./mine.so --generator inherits --size 9", {"from 2 to 8"});
    expect(0, "echo 'echo 3.5001' > near.sh; tasks test ./mine.so -s near.sh",
           {"score 12.5 of 12.5"});
    CHECK(results(1, "echo 'echo 3.51' > far.sh; tasks test ./mine.so -s far.sh") == "WA");
}

TEST_SUITE_END();
