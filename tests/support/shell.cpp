#include "support/shell.hpp"

#include <sstream>

#include "base/shell_words.hpp"
#include "base/text.hpp"

namespace {

std::string single_spaced(const std::string& text) {
    std::istringstream words(text);
    std::string joined;
    for (std::string word; words >> word;) joined += (joined.empty() ? "" : " ") + word;
    return joined;
}

}  // namespace

bool contains(std::string_view text, std::string_view fragment) {
    return text.find(fragment) != std::string::npos;
}

Shell::~Shell() { CHECK(host::join(leftovers(), " ") == ""); }

std::string Shell::output(const std::string& script) const { return expect(0, script).out; }

Ran Shell::expect(int code, const std::string& script, const Fragments& fragments) const {
    Ran ran = run("set -e\n" + script);
    INFO("script: ", script, "\nout: ", host::shorten(ran.out, 3000),
         "\nerr: ", host::shorten(ran.err, 3000));
    CHECK(ran.code == code);
    const std::string said = single_spaced(ran.out + ' ' + ran.err);
    for (const auto& fragment : fragments) {
        CHECK_MESSAGE(contains(said, single_spaced(fragment)), "missing: ", fragment);
    }
    return ran;
}

void Shell::refuses(int code, const std::string& script, const Fragments& fragments) const {
    INFO("script: ", script);
    CHECK(expect(code, script, fragments).out == "");
}

std::string Shell::results(int code, const std::string& command,
                           const std::string& expression) const {
    expect(code, command + " --json ~/results.json");
    const auto filter = format("[.results[] | {} | tostring] | join(\" \")", expression);
    return output(format("jq -j {} ~/results.json; rm ~/results.json", host::shell_quote(filter)));
}
