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
                                        {"ts{}_input.txt", "ts{}_output.txt"},
                                        {"in{}.txt", "out{}.txt"},
                                        {"in{}.txt", "ans{}.txt"},
                                        {"input{}.txt", "expected_output{}.txt"},
                                        {"in_and_out_{}_input", "in_and_out_{}_output"},
                                        {"{}.input", "{}.expected"},
                                        {"00{}.dat", "00{}.ans"},
                                        {"t{}.INP", "t{}.OUT"},
                                        {"in/{}.in", "out/{}.in"},
                                        {"in/no_answer_{}.txt", "out/no_answer_{}.txt"},
                                        {"in/in{}.txt", "out/out{}.txt"},
                                        {"in/{}.txt", "answers/{}.txt"},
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
        expect(0, command, {"2 of 2 accepted; 3 files not used"});
    }
    expect(0, "tasks test --command cat --cases .", {"50 of 50 accepted"});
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
    refuses(2, test + "packed/tests.zip", {"it is damaged, or is not a zip archive"});
    refuses(2, "touch tests.rar; " + test + "tests.rar", {"is an archive; unpack it"});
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
                  "without --cases every solver runs on its own cases, and with it the default") {
    expect(0, "tasks test", {"82 of 82 accepted"});
    expect(0, "tasks test --samples", {"12 of 12 accepted"}, {"puzzle is /"});
    CHECK(results(0, "tasks test othello --samples", ".solver") == "fast fast reference reference");
    CHECK(results(0, "tasks test othello --cases $SOURCE/plugins/othello", ".solver") ==
          "fast fast");
    CHECK(results(0, "tasks test othello --samples --command plain-othello") == "AC AC");
}

TEST_CASE_FIXTURE(Cases, "no layout drops an input whose answer is missing") {
    for (const auto& [input, answer, lone] :
         {std::array{"a/input/t1.txt", "a/output/t1.txt", "a/input/t2.txt"},
          {"b/1/input.txt", "b/1/output.txt", "b/2/input.txt"},
          {"c/s1/01", "c/s1/01.a", "c/s2/01"},
          {"d/I.1", "d/O.1", "d/I.2"},
          {"e/t.in.1", "e/t.out.1", "e/t.in.2"},
          {"f/in/00_sample_00", "f/out/00_sample_00", "f/in/hand_01"},
          {"g/in/01.in", "g/out/01.in", "g/in/no_answer.txt"},
          {"h/sample.in", "h/sample.out", "h/ts1_input.txt"},
          {"i/a_sample_input.txt", "i/a_sample_output.txt", "i/z_input.txt"},
          {"j/001.dat", "j/001.ans", "j/002.dat"},
          {"k/a.inp", "k/a.out", "k/b.inp"}}) {
        pair(input, answer);
        write(lone, "1");
        CHECK(results(1, format("tasks test --command cat --cases {}", *input)) == "AC UNCHECKED");
    }
}

TEST_CASE_FIXTURE(Cases, "a path in the place of a problem is explained") {
    pair("c/1.in", "c/1.out");
    pair("c/2.in", "c/2.out");
    for (const auto* arguments : {"--cases c ./c --command cat", "--cases c/*.in --command cat"}) {
        refuses(2, format("tasks test {}", arguments), {"give each path of cases its own --cases"});
    }
}

TEST_CASE_FIXTURE(Cases, "no layout drops an answer whose input is missing") {
    for (const auto& [input, answer, lone] :
         {std::array{"a/in1.txt", "a/out1.txt", "a/out2.txt"},
          {"b/in/01.in", "b/out/01.in", "b/out/02.in"},
          {"c/in/00_sample_00", "c/out/00_sample_00", "c/out/hand_01"}}) {
        pair(input, answer);
        write(lone, "1");
        CHECK(results(2, format("tasks test --command cat --cases {}", *input)) == "AC ERROR");
    }
}

TEST_CASE_FIXTURE(Cases, "layouts may be mixed in one folder") {
    pair("c/sample.in", "c/sample.out");
    pair("c/ts1_input.txt", "c/ts1_output.txt");
    pair("c/a.inp", "c/a.out");
    CHECK(results(0, "tasks test --command cat --cases c", ".case") ==
          "a.inp sample.in ts1_input.txt");
}

TEST_CASE_FIXTURE(Cases, "ordinary files beside the cases change nothing") {
    pair("c/1.in", "c/1.out");
    pair("c/4.in", "c/4.out");
    pair("c/in/2.txt", "c/out/2.txt");
    output(R"sh(cd c; mkdir ana bob logs
        touch 1.log 1.res 1.time 1.dat 1.inp 4.output 1.in.bak 1_ana.txt 1_bob.txt out1.txt data.dat \
            notes_in_english.txt input_format.txt output_format.txt expected_scores.txt in.txt \
            sol2.cpp sol2.py day2.pdf ioi2019.txt ranking2019.txt {ana,bob}/1.txt logs/3.{log,err} \
            in/{README.txt,gen.py,2.txt~} out/{README.txt,summary.txt,2.res} statement.pdf.gz
        cp /bin/true sol3; cp /bin/true brute3; echo '#!/bin/sh' > in/gen)sh");
    CHECK(results(0, "tasks test --command cat --cases c", ".case") == "1.in 4.in in/2.txt");
}

TEST_CASE_FIXTURE(Cases, "files in an unknown layout are named as not used") {
    int layout = 0;
    for (const auto& [first, second] : {std::pair{"a1.txt", "q1.txt"},
                                        {"hint2.txt", "idea2.txt"},
                                        {"2.a1", "2.q1"},
                                        {"more/1.data", "more/1.res"},
                                        {"testInput7.txt", "testOutput7.txt"},
                                        {"questions/2.txt", "replies/2.txt"},
                                        {"big/expected.txt", "big/in.txt"}}) {
        const auto folder = format("{}/", ++layout);
        pair(folder + "1.in", folder + "1.out");
        pair(folder + first, folder + second);
        expect(0, "tasks test --command cat --cases " + folder,
               {"1 of 1 accepted; 2 files not used"},
               {format("not used as cases: {}, {}", first, second)});
    }
    expect(0, "touch 1/{1..7}.pdf; tasks test --command cat --cases 1", {"9 files not used"},
           {"a1.txt, q1.txt, 1.pdf, 2.pdf, 3.pdf, 4.pdf, and 3 more"});
    expect(0, "tasks -v test --command cat --cases 1", {}, {"6.pdf, 7.pdf"});
}

TEST_CASE_FIXTURE(Cases, "an archive is an error until it is unpacked") {
    const std::string test = "tasks test --command cat --cases c";
    pair("c/sample.in", "c/sample.out");
    write("c/tests.zip", "PK");
    expect(2, test, {"tests.zip is an archive; unpack it into a folder called tests"});
    expect(2, "mkdir c/tests; " + test, {"tests.zip is an archive"});
    pair("c/tests/1.in", "c/tests/1.out");
    CHECK(results(0, "touch c/tests.tar.gz c/sample.in.gz; " + test) == "AC AC");
}

TEST_CASE_FIXTURE(Cases, "each folder is searched once, under its own name") {
    for (int i = 1; i <= 9; ++i) pair(format("c/{}/t.in", i), format("c/{}/t.out", i));
    pair("outside/t.in", "outside/t.out");
    output("for i in {1..9}; do ln -s ../{1..9} ../../outside c/$i; done; ln -s 9 c/0");
    CHECK(results(0, "timeout 60 tasks test --command cat --cases c", ".case[:-5]") ==
          "1/outside 1 2 3 4 5 6 7 8 9");
    CHECK(results(0,
                  "mkdir only; ln -s ../outside only; tasks test --command cat --cases only "
                  "--cases outside",
                  ".case") == "outside/t.in");
}

TEST_CASE_FIXTURE(Cases, "groups may share their inputs through a link") {
    pair("c/a/in/1.txt", "c/a/out/1.txt");
    write("c/b/out/1.txt", "other");
    CHECK(results(1, "ln -s ../a/in c/b/in; tasks test --command cat --cases c") == "AC WA");
}

TEST_CASE_FIXTURE(Cases,
                  "a case is found 1,000 folders down, and one too deep to open is an error") {
    output(R"sh(deep=$(printf 'd/%.0s' {1..1000})
        mkdir -p c/$deep; echo 1 | tee c/${deep}1.in > c/${deep}1.out)sh");
    const Ran found = run("tasks test --command cat --cases c");
    const Ran too_deep =
        run("mkdir -p c/$(printf 'e/%.0s' {1..2100}); tasks test --command cat --cases c");
    output("rm -r c");
    CHECK(contains(found.out, "1 of 1 accepted"));
    CHECK(too_deep.code == 2);
    CHECK(contains(too_deep.err, "File name too long"));
}

TEST_SUITE_END();
