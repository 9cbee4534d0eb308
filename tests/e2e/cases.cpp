// How `tasks test` finds cases.
#include <array>

#include "support/shell.hpp"

namespace {

struct Cases : Shell {
    /// Each case has a text of its own, so `cat` passes only if the files are paired rightly.
    void pair(const std::string& input, const std::string& answer) {
        const auto text = std::to_string(++made);
        write(input, text);
        write(answer, text);
    }

    int made = 0;
};

}  // namespace

TEST_SUITE_BEGIN("cases");

TEST_CASE_FIXTURE(Cases, "every layout pairs up, in natural order, beside unrelated files") {
    int layout = 0;
    for (const auto& [input, answer] : {std::pair{"{}.in", "{}.out"},
                                        {"t{}.in", "t{}.ans"},
                                        {"{}-t.in", "{}-t.ok"},
                                        {"{}.in", "{}.sol"},
                                        {"T{}.IN", "t{}.Out"},
                                        {"t.in.{}a", "t.out.{}a"},
                                        {"t.dummy.in.{}", "t.dummy.out.{}"},
                                        {"t.in.{}.txt", "t.out.{}.txt"},
                                        {"input/input{}.txt", "output/output{}.txt"},
                                        {"input{}.txt", "output{}.txt"},
                                        {"0{}", "0{}.a"},
                                        {"I.{}", "O.{}"},
                                        {"deep/er/{}.in", "deep/er/{}.out"}}) {
        const auto folder = format("тесты {}/", ++layout);
        const auto name = [](const char* pattern, int number) {
            return format(fmt::runtime(pattern), number);
        };
        for (const int number : {10, 2}) {
            pair(folder + name(input, number), folder + name(answer, number));
        }
        for (const auto* other : {"statement.pdf", "sol.cpp", "a.out", ".1.in.swp"}) {
            write(folder + other, "");
        }

        const auto command = format("tasks test --command cat --cases '{}'", folder);
        CHECK(results(0, command, ".case") == name(input, 2) + ' ' + name(input, 10));
        expect(0, command, {"2 of 2 accepted; 4 files not taken as cases"});
    }
    expect(0, "tasks test --command cat --cases .", {"26 of 26 accepted"});
}

TEST_CASE_FIXTURE(Cases,
                  "a file may be named by itself, and a case runs once however it is named") {
    pair("c/1.in", "c/1.out");
    pair("c/2.in", "c/2.out");
    CHECK(results(0, "tasks test --command cat --cases c/2.in", ".case") == "c/2.in");
    CHECK(results(0, "tasks test --command cat --cases c/2.in --cases c") == "AC AC");
}

TEST_CASE_FIXTURE(Cases, "an input with no answer is never a pass") {
    pair("c/1.in", "c/1.out");
    write("c/2.in", "2");
    CHECK(results(1, "tasks test --command cat --cases c") == "AC UNCHECKED");
}

TEST_CASE_FIXTURE(Cases, "a broken folder gets a message that names the cause") {
    const std::string test = "tasks test --command cat --cases ";
    pair("orphan/1.in", "orphan/1.out");
    write("orphan/2.out", "2");
    expect(2, test + "orphan", {"2.out is an answer with no input"});

    pair("twice/1.in", "twice/1.out");
    write("twice/1.ok", "2\r\n");
    expect(0, test + "twice");
    write("twice/1.ans", "other");
    expect(2, test + "twice", {"two answers that differ, 1.ans and 1.ok"});

    write("wide/1.in", "1");
    write("wide/1.out", {"\xFF\xFE"
                         "1\0",
                         4});
    expect(2, test + "wide", {"1.out is UTF-16; save it as UTF-8"});

    write("packed/tests.zip", "PK");
    refuses(2, test + "packed/tests.zip", {"is an archive; unpack it"});
    refuses(2, test + "packed", {"tests.zip is an archive; unpack it"});
    refuses(2, "mkdir empty; " + test + "empty", {"no cases in empty"});
    refuses(2, test + "missing", {"cannot read missing"});
}

TEST_CASE_FIXTURE(Cases, "a byte-order mark and CRLF are dropped, unless the input is raw") {
    write("c/1.in", "\uFEFFa\r\nb \r");
    write("c/1.out", "\uFEFF5\r\n");
    CHECK(results(0, "tasks test --cases c --command 'wc -c'") == "AC");
    expect(1, "tasks test --cases c --command 'wc -c' --raw-input", {"expected '5', found '9'"});
}

TEST_CASE_FIXTURE(Cases, "a report never replaces a case") {
    pair("c/1.in", "c/1.out");
    refuses(2, "tasks test --command cat --cases c --json c/1.out", {"is part of the case 1.in"});
    CHECK(read("c/1.out") == "1");
}

TEST_CASE_FIXTURE(Cases,
                  "without --cases every solver runs on the samples, and with it the default") {
    expect(0, "tasks test", {"12 of 12 accepted"}, {"puzzle is /"});
    CHECK(results(0, "tasks test othello", ".solver") == "fast fast reference reference");
    CHECK(results(0, "tasks test othello --cases $SOURCE/plugins/othello", ".solver") ==
          "fast fast");
    CHECK(results(0, "tasks test othello --command plain-othello") == "AC AC");
}

TEST_CASE_FIXTURE(Cases, "no layout drops an input whose answer is missing") {
    for (const auto& [input, answer, lone] :
         {std::array{"a/input/t1.txt", "a/output/t1.txt", "a/input/t2.txt"},
          {"b/1/input.txt", "b/1/output.txt", "b/2/input.txt"},
          {"c/s1/01", "c/s1/01.a", "c/s2/01"},
          {"d/I.1", "d/O.1", "d/I.2"},
          {"e/t.in.1", "e/t.out.1", "e/t.in.2"}}) {
        pair(input, answer);
        write(lone, "1");
        CHECK(results(1, format("tasks test --command cat --cases {}", *input)) == "AC UNCHECKED");
    }
}

TEST_CASE_FIXTURE(Cases, "a path in the place of a problem is explained") {
    pair("c/1.in", "c/1.out");
    pair("c/2.in", "c/2.out");
    for (const auto* arguments : {"c --command cat", "--cases c/*.in --command cat"}) {
        refuses(2, format("tasks test {}", arguments), {"give each path of cases its own --cases"});
    }
}

TEST_SUITE_END();
