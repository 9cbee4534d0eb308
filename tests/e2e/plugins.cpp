// Finding plugins, and surviving bad ones.
#include "support/shell.hpp"

TEST_SUITE_BEGIN("plugins");

TEST_CASE_FIXTURE(Shell, "a plugin that cannot be loaded is named, with the cause") {
    const std::vector<std::pair<const char*, const char*>> causes{
        {"text", "it is not a shared library"},
        {"truncated", "it is truncated"},
        {"no-entry", "it does not export tasks_plugin_entry"},
        {"unresolved", "undefined symbol: never_defined"},
        {"future", "it has ABI version 99 and this tasks has 1"},
        {"null-entry", "its entry returned null"},
        {"null-id", "it has no id"},
        {"null-solvers", "it has no solver"},
        {"null-name", "its solver 1 has no name"},
        {"null-function", "its solver 'main' has no function"},
        {"zero-size", "its size field is 0"},
        {"twins", "it has two solvers 'main'"},
        {"lost-reference", "its reference, 'nobody', is not one of its solvers"},
        {"misnamed", "its id is 'other', unlike its file name"},
        {"load-crash", "it was killed by SIGSEGV (Segmentation fault) while loading"},
        {"load-exit", "it exited with code 0 while loading"},
    };
    for (const auto& [name, cause] : causes) output(format("plugin malformed {}", name));
    output(R"sh(plugin no-entry; plugin unresolved; cd "$(tasks paths plugins)"
        echo text > text.so; head -c 9000 "$BUILD/plugins/puzzle.so" > truncated.so)sh");

    Fragments messages;
    for (const auto& [name, cause] : causes) {
        messages.push_back(format("/{}.so: {}", name, cause));
        refuses(2, format("tasks run {}", name), {messages.back()});
    }
    CHECK(expect(0, "tasks list --json | jq -r '.[].id'", {}, messages).out ==
          "cifre13\nothello\npuzzle\n");
    expect(2, "tasks test --samples", {"12 of 28 accepted; 16 ERROR"});
}

TEST_CASE_FIXTURE(Shell, "a plugin that hangs while loading is given up on") {
    refuses(2, "plugin malformed load-hang; tasks run load-hang",
            {"load-hang.so: it hung for 5 s while loading"});
}

TEST_CASE_FIXTURE(Shell, "a solver that fails is named, with the cause") {
    output("plugin misfit");
    for (const auto& [solver, cause] :
         {std::pair{"throw", "failed: out of \\x1b[31mcheese"},
          {"segfault", "was killed by SIGSEGV"},
          {"exit-0", "called exit(0) instead of returning"},
          {"exit-3", "exited with code 3"},
          {"flood", "exceeded the output size limit of 256 MiB"},
          {"cout", "failed: it printed to standard output (std::cout"}}) {
        refuses(1, format("tasks run misfit --sample 1 --solver {}", solver),
                {format("misfit.so: the solver '{}' {}", solver, cause)});
    }
}

TEST_CASE_FIXTURE(Shell,
                  "a plugin's own printing and reading do not touch the answer or the input") {
    output("plugin misfit");
    for (const auto* mode : {"", "--in-process"}) {
        const auto run = format("echo 21 | tasks run misfit {} --solver ", mode);
        CHECK(expect(0, run + "chatter", {}, {"thinking"}).out == "42\n");
        refuses(1, run + "stdin", {"it read standard input"});
        CHECK(contains(Sandbox::run(run + "cout").err, "std::cout"));
    }
}

TEST_CASE_FIXTURE(Shell, "a solver written for streams may leave input unread, and may exit") {
    output("plugin misfit");
    for (const auto* options :
         {"streams", "streams-flush", "streams-exit", "streams-exit --in-process"}) {
        CHECK(output(format("echo 21 unread | tasks run misfit --solver {}", options)) == "42\n");
    }
}

TEST_CASE_FIXTURE(Shell,
                  "the first plugin in the search order wins, and list warns of the others") {
    output(
        "plugin flawed puzzle; for d in a b .; do install -D $FIXTURES/flawed.so $d/puzzle.so; "
        "done");
    const auto found = [&](const std::string& command) {
        return output(command + " info puzzle --json | jq -j .path");
    };
    CHECK(found("TASKS_PLUGIN_PATH=b tasks --plugin-dir a") == path("a/puzzle.so"));
    CHECK(found("TASKS_PLUGIN_PATH=:missing:b:a tasks") == path("b/puzzle.so"));
    CHECK(
        found("TASKS_PLUGIN_PATH=: tasks").ends_with("/home/.local/share/tasks/plugins/puzzle.so"));
    CHECK(found("XDG_DATA_HOME=$PWD tasks") == output("printf %s $BUILD/plugins/puzzle.so"));
    expect(0, "tasks list --plugin-dir a", {}, {"plugins/puzzle.so is shadowed by", "a/puzzle.so"});
}

TEST_CASE_FIXTURE(Shell, "a path names a plugin of any file name") {
    CHECK(output("cp $BUILD/plugins/cifre13.so old.bin; tasks run ./old.bin --sample 1") == "23\n");
    refuses(2, "touch new.so; tasks run new.so", {"write ./new.so"});
}

TEST_CASE_FIXTURE(Shell, "running a problem loads no other") {
    CHECK(expect(0, "plugin malformed load-crash; tasks -q run cifre13 --sample 1").err == "");
}

TEST_CASE_FIXTURE(Shell, "a plugin built from the frozen version 1 header works in full") {
    expect(0, "plugin v1; tasks check v1", {"0 failed, 0 warnings"});
    expect(0, "tasks info v1",
           {"v1: Title", "Statement", "Source Source", "1.50 s, 32 MiB", "up to size 9): Summary",
            "sizes 1 to 9: Size", "greet: Greets"});
    expect(0, "tasks explain v1 --sample 1", {"Caption [7] [ ] focus ( ) marked Answer: 7"});
    CHECK(output("tasks call v1 greet you") == "hello you");
    refuses(1, "tasks run v1", {"<stdin>:1:1: no digit"});
}

TEST_CASE_FIXTURE(Shell, "structs shorter and longer than the host's are understood") {
    output("plugin malformed shorter longer; tasks info shorter; tasks info longer");
    CHECK(output("tasks run shorter; tasks run longer") == "42\n42\n");
}

TEST_SUITE_END();
