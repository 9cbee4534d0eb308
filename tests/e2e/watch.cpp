// `tasks test --watch`.
#include "support/shell.hpp"

namespace {

/// In its scripts, `after COMMAND` makes a change and prints the last line of the run that follows.
struct Watching : Shell {
    [[nodiscard]] std::string watch(const std::string& arguments, const std::string& script) const {
        return output(format(R"sh(tasks test {} --watch &> ~/seen & watcher=$!
            trap 'kill $watcher; wait $watcher || :' EXIT
            is_idle() {{ tail -n +$((lines + 1)) ~/seen | tail -1 | grep -q ^watching; }}
            after() {{
                eval "$1"; eventually is_idle; lines=$(wc -l < ~/seen)
                tail -2 ~/seen | head -1 | sed 's/ (.*//; s/; . files* not used//' | cut -d: -f1-2
            }}
            {})sh",
                             arguments, script));
    }
};

}  // namespace

TEST_SUITE_BEGIN("watch");

TEST_CASE_FIXTURE(Watching,
                  "a source, a header, a case or a setting starts a run, and litter does not") {
    output("mkdir A lib; echo > A/1.in; echo a > A/1.out");
    write("tasks.toml", "flags = '-Ilib'");
    write("A.c", "#include <word.h>\nint puts(const char*);\nint main(void) { puts(WORD); }");
    CHECK(watch("A.c --json A/saved.json", R"sh(after :
        after 'echo "#define WORD \"a\"" > lib/word.h'
        after 'sed -i s/a/A/ lib/word.h'
        after 'echo "ignore-case = true" > A/tasks.toml'
        after 'mkdir ~/more; echo > ~/more/2.in; echo b > ~/more/2.out; mv ~/more A'
        after 'echo a > A/more/2.out'
        touch B.c A/.1.in.swp A/1.in~; sleep 0.2; [ $(wc -l < ~/seen) = $lines ]
        after 'mv A.c A.c~'
        after 'cp A.c~ A.c')sh") ==
          "0 of 1 accepted; 1 CE\n1 of 1 accepted\n0 of 1 accepted; 1 WA\n1 of 1 accepted\n"
          "1 of 2 accepted; 1 WA\n2 of 2 accepted\nerror: there is no file or folder A.c; did you "
          "mean 'A.c~'?\n2 of 2 "
          "accepted\n");
}

TEST_CASE_FIXTURE(Watching, "a save cancels the run in progress") {
    output("mkdir A; echo > A/1.in; echo 1 > A/1.out; echo 'sleep 500.25' > A.sh");
    CHECK(watch("A.sh --time-limit 200 --json saved.json", R"sh(
        eventually pgrep -xf 'sleep 500.25' > /dev/null
        after 'echo "echo 1" > A.sh'; ls)sh") == "1 of 1 accepted\nA\nA.sh\nsaved.json\n");
}

TEST_CASE_FIXTURE(Watching, "a collection's plugins and packages are watched, and new ones join") {
    output(R"sh(mkdir all; cd all; tasks new sum --lang c
        mkdir -p ~/p/{data/secret,submissions/accepted}; touch ~/p/problem.yaml
        echo > ~/p/data/secret/1.in; echo 1 > ~/p/data/secret/1.ans
        echo 'echo 1' > ~/p/submissions/accepted/one.sh)sh");
    CHECK(watch("./all --time-limit 5", R"sh(after :
        after 'echo oops >> all/sum/plugin.c'
        after 'sed -i "$ d" all/sum/plugin.c'
        after 'mv ~/p all'
        after 'echo 2 > all/p/data/secret/1.ans')sh") ==
          "2 of 2 accepted\nerror: all/sum does not compile\n2 of 2 accepted\n"
          "1 of 1 solution as declared\n0 of 1 solution as declared\n");
}

TEST_SUITE_END();
