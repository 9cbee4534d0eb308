// The fixtures of the tests of contest packages. Each package is the folder `p`.
#pragma once

#include "support/shell.hpp"

struct PackageShell : Shell {
    /// Writes a file of the package, with a line end.
    void put(const std::string& name, const std::string& text) const {
        write("p/" + name, text + '\n');
    }

    /// As `results`, but for each solution, and joined by commas.
    std::string grades(int code, const std::string& command,
                       const std::string& parts = ".verdict, .score") const {
        expect(code, "rm -f ~/grades.json; " + command + " --json ~/grades.json");
        return output(format(
            R"sh(jq -j '[.solutions[] | [{}] | join(" ")] | join(", ")' ~/grades.json)sh", parts));
    }

    /// Each solution's score and those of its groups, such as "total 30 (a: 30, b: 0)".
    std::string scores(int code, const std::string& command) const {
        return grades(code, command, R"jq("total \(.score)",
            ([.groups[]? | "\(.name): \(.score)"] | select(any) | "(\(join(", ")))"))jq");
    }

    /// Every command has to refuse the package, and `test` stands for them.
    void is_refused(const Fragments& reasons) const { refuses(2, "tasks test ./p", reasons); }

    /// A solution that prints its input, unless that is one of the numbers in `pattern`.
    static std::string wrong_on(const std::string& pattern) {
        return format("read n; case $n in {}) echo wrong;; *) echo $n;; esac", pattern);
    }
};

struct KattisShell : PackageShell {
    static constexpr auto new_format = "problem_format_version: 2025-09\n";

    /// Writes problem.yaml. The time limit is stated apart, so that none has to be inferred.
    void describe(const std::string& settings) const {
        put("problem.yaml", settings);
        put(".timelimit", "5");
    }

    /// The input and the answer of a case such as secret/a/3 are both its last part.
    void add_cases(const Fragments& names) const {
        for (const std::string& name : names) {
            const std::string number = host::fs::path(name).filename();
            put(format("data/{}.in", name), number);
            put(format("data/{}.ans", name), number);
        }
    }

    void submit(const std::string& name, const std::string& text) const {
        put("submissions/" + name, text);
    }

    /// An interactive problem, in which a solution has to double the number that it is told.
    void make_interactive() const {
        describe("validation: custom interactive");
        put("output_validators/talk.sh", R"sh(n=$(cat $1); echo $n; read reply
[ "$reply" = $((2 * n)) ] && exit 42; echo "not twice $n" > $3/judgemessage.txt; exit 43)sh");
    }
};
