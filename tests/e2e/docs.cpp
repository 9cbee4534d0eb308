// Follows the docs as a reader would: writes the files that they show, and types their commands.
#include <regex>

#include "base/text/text.hpp"
#include "support/shell.hpp"

namespace {

struct Block {
    std::string language;
    std::string action;  ///< from a comment such as <!-- write: plugin.cpp --> on the line before
    std::string argument;
    std::string text;
};

std::vector<Block> blocks_of(const std::string& page) {
    static const std::regex marker(R"(<!-- (\w+): (.+) -->)");
    std::vector<Block> blocks;
    std::string previous;
    bool inside = false;
    for (const auto line : host::split(page, '\n')) {
        if (line.starts_with("```") && !inside) {
            std::smatch parts;
            std::regex_match(previous, parts, marker);
            blocks.push_back({std::string(line.substr(3)), parts[1], parts[2], ""});
        } else if (inside && line != "```") {
            blocks.back().text += format("{}\n", line);
        }
        inside = inside != line.starts_with("```");
        previous = line;
    }
    return blocks;
}

/// Without what differs from run to run: measured figures, and the alignment that follows them.
/// A count of zero stays, since it means that nothing was done.
std::string steady(const std::string& text) {
    static const std::regex figure(
        R"([\d.,]+( (ns|µs|ms|s|[KMG]?i?B(/s)?)\b|×|%)|[1-9][\d,]* (runs|inputs|cases)\b)");
    static const std::regex spaces(R"(\s+)");
    return std::regex_replace(std::regex_replace(text, figure, "#"), spaces, " ");
}

/// A comment such as <!-- exit: 0 1 --> gives a code for each command. Without one, all are 0.
std::vector<int> exit_codes(const Block& block, std::size_t commands) {
    std::vector<int> codes;
    for (const auto word : host::split(block.argument, ' ')) {
        if (!word.empty()) codes.push_back(std::stoi(std::string(word)));
    }
    if (block.action.empty()) codes.resize(commands);
    REQUIRE_MESSAGE(codes.size() == commands, "give one exit code for each of:\n", block.text);
    return codes;
}

class PageFollower : public Shell {
public:
    PageFollower() {
        warm_cache();
        output("ln -s $SOURCE/plugins .; echo > ~/state");
    }

    void follow(const std::string& name) const {
        int sessions = 0;
        for (const Block& block : blocks_of(output("cat $SOURCE/" + name))) {
            if (block.language == "console") {
                type_all(block);
                ++sessions;
            } else if (!block.action.empty()) {
                edit(block);
            }
        }
        CHECK(sessions > 0);
    }

private:
    void type_all(const Block& block) const {
        std::vector<std::string> steps;  // each is a command's line, and the output shown for it
        for (std::string rest = block.text; !rest.empty();) {
            const auto end = std::min(rest.find("\n$ "), rest.size() - 1) + 1;
            steps.push_back(rest.substr(2, end - 2));
            rest.erase(0, end);
        }
        const auto codes = exit_codes(block, steps.size());
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const auto shown = steps[i].find('\n') + 1;
            type(steps[i].substr(0, shown), steps[i].substr(shown), codes[i]);
        }
    }

    void type(const std::string& command, const std::string& shown, int code) const {
        const Ran ran = run(format(R"sh(exec 2>&1; set -o pipefail; source ~/state; {}code=$?
            (export -p; echo 'cd "$PWD"') > ~/state; exit $code)sh",
                                   command));
        INFO(command, ran.out);
        CHECK(ran.code == code);
        const std::string said = steady(' ' + ran.out);
        const std::string wanted = steady(shown);
        for (std::size_t from = 0, at = 0; from < wanted.size();) {
            const auto piece = wanted.substr(from, wanted.find("...", from) - from);
            at = find_whole(said, piece, at);
            REQUIRE_MESSAGE(at != std::string::npos, "missing: ", piece);
            at += piece.size() - (piece.ends_with(' ') ? 1 : 0);  // the next may share that space
            from += piece.size() + 3;
        }
    }

    void edit(const Block& block) const {
        const std::string file = output("source ~/state; printf %s $PWD/" + block.argument);
        std::string text = block.action == "write" ? "" : read(file);
        if (block.action == "patch") {
            std::string removed;
            std::string added;
            for (const auto line : host::split(block.text, '\n')) {
                if (!line.empty()) {
                    (line[0] == '-' ? removed : added) += format("{}\n", line.substr(1));
                }
            }
            text.replace(text.find(removed), removed.size(), added);
        } else {
            text = text.substr(0, text.find("TASKS_PLUGIN")) + block.text;
        }
        write(file, text);
    }
};

}  // namespace

TEST_SUITE_BEGIN("docs");

TEST_CASE("the examples do what the docs show") {
    for (const auto* page : {"docs/tutorial.md", "docs/commands.md", "docs/problems.md",
                             "docs/judging.md", "docs/languages.md", "docs/benchmarking.md",
                             "docs/sdk.md", "docs/setting.md", "docs/contest.md"}) {
        SUBCASE(page) { PageFollower().follow(page); }
    }
    SUBCASE("docs/collections.md, and its collection in another user's home") {
        const PageFollower reader;
        reader.follow("docs/collections.md");
        reader.expect(0, R"sh(mkdir other; cp -r advent other; rm -r advent before
            cd other/advent; HOME=${PWD%/*} XDG_CACHE_HOME=~/.cache tasks test day1.cpp)sh",
                      {"1 of 1 accepted"});
    }
    SUBCASE("README.md, with the files of the pages that it leads to") {
        const PageFollower reader;
        for (const auto* page :
             {"docs/stress.md", "docs/marking.md", "docs/packages.md", "README.md"}) {
            reader.follow(page);
        }
    }
}

TEST_CASE_FIXTURE(Shell, "every link between the pages leads to a file, and to a heading in it") {
    CHECK(output(R"sh(cd $SOURCE; for page in *.md docs/*.md; do
        for link in $(grep -Po '\]\(\K[\w./#-]+(?=\))' $page); do
            file=${link%%#*}; file=$(dirname $page)/${file:-$(basename $page)}
            [ -e $file ] || echo $page: $link
            [[ $link != *#* ]] || sed -n 's/^##* //p' $file | tr -d "\`'(),." | tr 'A-Z ' a-z- |
                grep -x -- ${link#*#} > /dev/null || echo $page: $link
        done; done)sh") == "");
}

TEST_CASE_FIXTURE(Shell, "the picture in the docs is what explain draws") {
    output("tasks explain puzzle --sample 2 --svg - | cmp - $SOURCE/docs/puzzle.svg");
}

TEST_CASE_FIXTURE(Shell,
                  "the README's first command sets up without touching its input or output") {
    // Stand-ins for a machine that has nothing installed. Each swallows input and makes noise.
    output(R"sh(mkdir mock; cp $SOURCE/dev .; ln -s $SOURCE/plugins .
        for tool in apt-get meson ninja; do echo 'cat; echo "${0##*/} $*"' > mock/$tool; done
        echo 'ln -sfn "$BUILD/host" build/host' >> mock/ninja
        echo 'exit 1' > mock/dpkg-query; echo '"$@"' > mock/sudo; chmod +x mock/*)sh");
    const Ran ran =
        expect(0, "PATH=$PWD/mock:$PATH; eval \"$(grep -m1 '^./dev ' $SOURCE/README.md)\"", {},
               {"dev: installing g++ meson", "apt-get install", "meson setup", "puzzle: solve"});
    CHECK(ran.out == "1\n");
}

TEST_SUITE_END();
