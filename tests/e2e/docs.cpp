// Follows the docs as a reader would: writes the files that they show, and types their commands.
#include <regex>

#include "base/text.hpp"
#include "support/shell.hpp"

namespace {

struct Block {
    std::string language;
    std::string action;  ///< from a comment such as <!-- write: plugin.cpp --> on the line before
    std::string file;
    std::string text;
};

std::vector<Block> blocks_of(const std::string& page) {
    static const std::regex marker(R"(<!-- (\w+): (\S+) -->)");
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
std::string steady(const std::string& text) {
    static const std::regex figure(
        R"([\d.,]+( (ns|µs|ms|s|[KMG]?i?B(/s)?|runs|inputs|cases)\b|×|%))");
    static const std::regex spaces(R"(\s+)");
    return std::regex_replace(std::regex_replace(text, figure, "#"), spaces, " ");
}

class Reader : public Shell {
public:
    Reader() { output("ln -s $SOURCE/plugins .; echo > ~/state"); }

    void follow(const std::string& name) const {
        int commands = 0;
        for (const Block& block : blocks_of(output("cat $SOURCE/" + name))) {
            if (!block.action.empty()) edit(block);
            if (block.language != "console") continue;
            for (std::string rest = block.text; !rest.empty(); ++commands) {
                const auto end = std::min(rest.find("\n$ "), rest.size() - 1) + 1;
                const auto shown = rest.find('\n') + 1;
                type(rest.substr(2, shown - 2), rest.substr(shown, end - shown));
                rest.erase(0, end);
            }
        }
        CHECK(commands > 0);
    }

private:
    void type(const std::string& command, const std::string& shown) const {
        const Ran ran = run(format(R"sh(exec 2>&1; source ~/state; {}code=$?
            (export -p; echo 'cd "$PWD"') > ~/state; exit $code)sh",
                                   command));
        INFO(command, ran.out);
        CHECK(ran.code <= (shown.empty() ? 0 : 1));
        const std::string said = steady(' ' + ran.out);
        const std::string wanted = steady(shown);
        for (std::size_t from = 0, at = 0; from < wanted.size();) {
            const auto piece = wanted.substr(from, wanted.find("...", from) - from);
            at = said.find(piece, at);
            REQUIRE_MESSAGE(at != std::string::npos, "missing: ", piece);
            from += piece.size() + 3;
        }
    }

    void edit(const Block& block) const {
        const std::string file = output("source ~/state; printf %s $PWD/" + block.file);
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
    for (const auto* page :
         {"README.md", "docs/tutorial.md", "docs/commands.md", "docs/problems.md",
          "docs/judging.md", "docs/benchmarking.md", "docs/sdk.md"}) {
        SUBCASE(page) { Reader().follow(page); }
    }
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
