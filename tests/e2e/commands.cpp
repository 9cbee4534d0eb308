// The small commands, and the command line itself.
#include <sstream>

#include "base/text/text.hpp"
#include "support/shell.hpp"

TEST_SUITE_BEGIN("commands");

TEST_CASE_FIXTURE(Shell, "list and info describe the problems") {
    expect(0, "tasks list", {"cifre13 fast, reference", "othello", "puzzle"});
    expect(0, "tasks info cifre13", {"700 ms, 64 MiB", "black cells", "Sample 1", "Answer 23"});
    CHECK(output("tasks info puzzle --json | jq -c '[.time_limit_s, .memory_limit_bytes, "
                 ".generator.max_size, (.samples | length)]'") == "[1,536870912,10,3]\n");
}

TEST_CASE_FIXTURE(Shell, "a plugin's text cannot drive the terminal") {
    const auto said =
        output("plugin misfit; tasks list; tasks info misfit; tasks info misfit --json");
    CHECK(contains(said, "\\x1b[2J"));
    CHECK_FALSE(contains(said, "\x1b"));
}

TEST_CASE_FIXTURE(Shell, "a mistake is exit 2, with a suggestion") {
    for (const auto& [arguments, message] : {
             std::pair{"rnu puzzle", "did you mean 'run'?"},
             {"run puzle", "did you mean 'puzzle'?"},
             {"run puzzle --solver fsat", "did you mean 'fast'?"},
             {"run puzzle --sampel 1", "did you mean '--sample'?"},
             {"call othello from-transcrip", "did you mean 'from-transcript'?"},
             {"run puzzle --sample 4", "there is no sample 4: puzzle has 3 samples"},
             {"run puzzle --time-limit soon", "--time-limit must be a duration such as 500ms"},
             {"run puzzle list", "'list' is one argument too many"},
             {"test --json --csv", "--json must be a FILE, found '--csv'"},
             {"run puzzle -i", "--input needs its FILE"},
             {"run", "PROBLEM is required"},
             {"gen puzzle --size 11", "--size must be from 1 to 10 for puzzle, found 11"},
             {"gen puzzle --seed -1", "--seed must be a whole number"},
             {"list --plugin-dir nowhere", "'nowhere' is not a folder"},
             {"", "a command is required"},
         }) {
        refuses(2, format("tasks {}", arguments), {message});
    }
}

TEST_CASE_FIXTURE(Shell, "every command's help has examples and fits 80 columns") {
    expect(0, "tasks --version", {"(plugin ABI 1)"});
    CHECK(output(R"sh(commands=$(tasks --internal-complete '' | cut -f1 | grep .)
    for command in '' $commands; do
        tasks $command --help > help; grep -q ^Examples: help
        if (($(wc -L < help) > 80)); then echo "$command"; fi
    done)sh") == "");
}

TEST_CASE_FIXTURE(Shell,
                  "colour and progress appear on a terminal alone, and NO_COLOR is honoured") {
    CHECK_FALSE(contains(output("tasks test puzzle --samples 2>&1"), "\x1b"));
    const auto on_terminal = output("script -qec 'tasks test puzzle --samples' /dev/null");
    CHECK(contains(on_terminal, "\x1b[32mAC"));
    CHECK(contains(on_terminal, " of 6\x1b[K"));
    CHECK_FALSE(contains(output("NO_COLOR=1 script -qec 'tasks test puzzle --samples' /dev/null"),
                         "\x1b[3"));
}

TEST_CASE_FIXTURE(Shell, "validate holds an input to promises that run does not need") {
    write("apart", "2\n#.\n.#\n##\n##\n");
    write("empty", "1\n#\n.\n");
    write("good", "1\n#\n#\n");
    CHECK(output("tasks run puzzle < apart; tasks run puzzle < empty") == "0\n1\n");
    CHECK(expect(1, "tasks validate puzzle apart good empty", {},
                 {"apart:3:2: A must be connected", "empty:3:1: B has no square"})
              .out == "good: valid\n");
    expect(2, "tasks validate puzzle missing apart", {}, {"cannot read missing"});
}

TEST_CASE_FIXTURE(Shell, "gen repeats itself for a seed, and says which seed it chose") {
    CHECK(output("tasks gen othello --seed 7 --size 3") == "3\n4 6\n3 4\n6 3\n");
    output(R"sh(tasks gen puzzle > first 2> log; tasks validate puzzle first
        tasks gen puzzle $(grep -o -- '--seed [0-9]*' log) | cmp - first)sh");
    CHECK(output("tasks gen cifre13 --seed 1 | sed -n 1p") == "1000 1000 100000\n");
}

TEST_CASE_FIXTURE(Shell, "call routes arguments, input and output to a plugin's command") {
    CHECK(output("plugin misfit; echo some text | tasks call misfit echo --help 'a b' -q") ==
          "<--help><a b><-q>some text\n");
    CHECK(output("echo 'F5 d6C3' | tasks call othello from-transcript") == "3\n5 3\n6 5\n3 6\n");
    refuses(1, "echo f5 a1 | tasks call othello from-transcript",
            {"<stdin>:1:4: move 2 (a1) is illegal"});
    refuses(1, "echo f5d | tasks call othello from-transcript",
            {"expected a move from a1 to h8, found 'd'"});
}

TEST_CASE_FIXTURE(Shell, "explain draws side by side within the width, with no need of colour") {
    expect(0, "tasks explain puzzle --sample 2",
           {"B on A,", "(A)", "( ) a square of A that stays visible"});
    expect(0, "tasks explain othello --sample 1", {"Start 1. X at", "[X]", "(X)", "total 1"});
    for (const int columns : {40, 80}) {
        CHECK(std::stoi(output(format("for id in puzzle othello cifre13; do tasks gen $id --seed 1 "
                                      "| COLUMNS={} tasks explain $id; done | wc -L",
                                      columns))) <= columns);
    }
    expect(0, "tasks gen cifre13 | tasks explain cifre13", {"only a part", "--svg shows all"});
    refuses(2, "plugin misfit; tasks explain misfit --sample 1", {"misfit has no picture"});
}

TEST_CASE_FIXTURE(Shell, "a forced pass is played, and explain tells of it") {
    output("echo d3c3b3b2f5a3a1c1e3 | tasks call othello from-transcript > game");
    expect(0, "COLUMNS=30 tasks explain othello -i game", {"9. X passes; O at 3 4"});
}

TEST_CASE_FIXTURE(Shell, "an SVG is well formed, and stays small for the largest sheet") {
    output(R"sh(for id in puzzle othello cifre13; do
        tasks gen $id --seed 1 | tasks explain $id --svg $id.svg
        python3 -c 'import sys, xml.etree.ElementTree as xml
assert 10 < len(list(xml.parse(sys.argv[1]).iter())) < 10000' $id.svg
    done)sh");
}

TEST_CASE_FIXTURE(Shell, "a newcomer's slips get advice that fits them") {
    output(
        "mkdir c p __MACOSX; echo 1 | tee c/1.in > c/1.out; echo cat > brute.sh; touch "
        "p/problem.yaml");
    for (const auto& [command, advice] :
         {std::pair{"stress a.sh brute.sh gen.py", "--reference brute.py"},
          {"stress -s brute.sh", "add --generator"},
          {"-s brute.sh stress", "options come after it"},
          {"stress --command cat --generator brut.sh", "did you mean 'brute.sh'?"},
          {"stress --command cat --generator ./c", "it is a folder"},
          {"test --cases c -s brute", "did you mean 'brute.sh'?"},
          {"test p/problem.yaml", "name its folder"}}) {
        refuses(2, format("tasks {}", command), {advice});
    }
    expect(0, "tasks test --cases c -s brute.sh __MACOSX --time-limit 1000", {"1 of 1 accepted"},
           {"write 1000ms"});
    refuses(2, "touch A.py; tasks test A", {"did you mean A.py?"});
}

TEST_CASE_FIXTURE(Shell, "in a terminal, a long error breaks between words") {
    const Ran ran = expect(2, "script -qec 'stty cols 40; NO_COLOR=1 tasks stress' /dev/null");
    CHECK(ran.out.starts_with("error: name a PROBLEM, or give a\r\n  program and"));
}

TEST_CASE_FIXTURE(Shell, "-h fits on one screen") {
    CHECK(
        output(R"sh(for command in $(tasks --help | sed -En '/^To /,/^$/s/^  ([a-z]+) .*/\1/p'); do
        tasks $command -h | wc -l; done | sort -n | tail -1 | xargs expr 24 '>=')sh") == "1\n");
    expect(0, "tasks test -h", {"--solution", "tasks test --help"});
    refuses(2, "tasks test --hyperfine times.json", {"has no option --hyperfine"});
}

TEST_CASE_FIXTURE(Shell, "help gives each option once, and the common ones first") {
    CHECK(output("tasks test --help | grep -Eo '^  (-., )?--[a-z-]+' | sort | uniq -d") == "");
    CHECK(output("grep -c 'plugin.-dir' $BUILD/host/tasks.1") == "1\n");
    expect(0, "tasks test --help | head -24", {"--solution", "--cases", "--time-limit"});
    expect(0, "tasks stress --help | head -24", {"--solution", "--reference", "--generator"});
}

TEST_CASE_FIXTURE(Shell, "the manual has every option, and groff has no complaint") {
    const std::string groff = "groff -man -ww -Tascii -P-cbou $BUILD/host/tasks.1";
    CHECK(expect(0, groff, {"tasks run [OPTIONS] PROBLEM", "not a sandbox"}).err == "");
    output(groff + " -rLL=999n > manual");  // so wide that no word is hyphenated

    // Each entry under a heading of the help, with its meaning, is in that part of the manual.
    std::size_t options = 0;
    const auto compare = [&](const std::string& command, const char* headings,
                             const std::string& part) {
        const auto help =
            output(format("tasks {} --help | sed -En '/^({}):$/,/^$/p'", command, headings));
        Fragments entries;
        for (const auto line : host::split(help, '\n')) {
            if (line.starts_with("   ")) {
                entries.back() += line;
            } else if (line.starts_with("  ")) {
                entries.emplace_back(line);
                options += line.starts_with("  -") ? 1 : 0;
            }
        }
        expect(0, format("sed -En '/^{}( |$)/,/^ ? ? ?[^ ]/p' manual", part), entries);
    };
    compare("", "Options of every command", "OPTIONS");
    std::istringstream commands(output("tasks --internal-complete '' | cut -f1"));
    for (std::string command; commands >> command;) {
        compare(command, "Arguments|Options|Ch.*|Pro.*|Comp.*|Sav.*|Less.*", "   tasks " + command);
    }
    CHECK(options > 80);  // in case the help's layout changes, and none is found
}

TEST_CASE_FIXTURE(Shell, "completion works in real shells, and runs no plugin") {
    output("plugin malformed load-hang; touch input.txt");
    const auto type_in = [&](const std::string& shell, const std::string& set_up) {
        // Each line is completed, then turned into an echo by Ctrl-A.
        write("keys", set_up + "\n" +
                          "tasks expl\tload\t--sv\tinp\t\x01"
                          "echo got \n"
                          "tasks new x --lang ru\t\x01"
                          "echo got \nexit\n");
        expect(0, format("timeout 60 script -qec '{}' /dev/null < keys", shell),
               {"got tasks explain load-hang --svg input.txt", "tasks new x --lang rust"});
    };
    type_in("bash --norc", "source <(tasks completion bash)");
    type_in("zsh -f", "bindkey -e; autoload compinit; compinit -u; source <(tasks completion zsh)");
    CHECK(output(R"sh(fish --no-config -c 'tasks completion fish | source
        for line in "tasks expl" "tasks explain load" "tasks explain x --sv" "tasks run x -i inp"
            complete -C $line
        end' | cut -f1)sh") == "explain\nload-hang\n--svg\ninput.txt\n");
}

TEST_CASE_FIXTURE(Shell, "bash completes a file after a redirection, and arguments after that") {
    output("touch input.txt");
    std::string keys = "source <(tasks completion bash)\n";
    for (const auto* line : {"tasks run puzzle < inp\t", "tasks run othello <inp\t",
                             "tasks run < input.txt puz\t", "tasks run 2> inp\toth\t"}) {
        keys += format(
            "{}'\x01"
            "echo 'got \n",
            line);
    }
    write("keys", keys + "exit\n");
    expect(0, "timeout 60 script -qec 'bash --norc' /dev/null < keys",
           {"got tasks run puzzle < input.txt", "got tasks run othello <input.txt",
            "got tasks run < input.txt puzzle", "got tasks run 2> input.txt othello"});
}

TEST_CASE_FIXTURE(Shell, "fish completes after --option=, and however tasks is called") {
    output("mkdir folder; touch input.txt ~/mine.txt; ln -s $BUILD/host/tasks ~; ln -s ~/tasks .");
    for (const auto& [line, completed] : {std::pair{"tasks run x --input=inp", "--input=input.txt"},
                                          {"tasks run x --input=~/min", "--input=~/mine.txt"},
                                          {"tasks stress x --save=f", "--save=folder/"},
                                          {"tasks new x --lang=r", "--lang=rust"},
                                          {"./tasks expl", "explain"},
                                          {"~/tasks expl", "explain"},
                                          {"$HOME/tasks expl", "explain"}}) {
        const Ran ran = expect(0, format("fish --no-config -c 'tasks completion fish | source; "
                                         "complete -C $argv[1]' '{}' | cut -f1",
                                         line));
        CHECK(ran.out + ran.err == format("{}\n", completed));
    }
}

TEST_CASE_FIXTURE(Shell, "an argument that CLI11 gives a meaning is a name like any other") {
    for (const std::string name : {"[a,b]", "[]", "[a]", "[[aa]]", "{}", "%%", "++"}) {
        CHECK(output(format("tasks gen othello > '{0}'; tasks validate othello '{0}'", name)) ==
              name + ": valid\n");
        expect(0, format("tasks test othello --samples --json - > '{0}'; tasks report '{0}'", name),
               {"4 of 4 accepted"});
        for (const auto* command : {"test", "bench", "check"}) {
            refuses(2, format("rm -f '{1}'; tasks {0} '{1}'", command, name),
                    {format("'{}'", name)});
        }
    }
    CHECK(output("tasks gen othello | tee a > ./-b; tasks validate othello a -- -b") ==
          "a: valid\n-b: valid\n");
}

TEST_SUITE_END();
