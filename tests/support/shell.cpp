#include "support/shell.hpp"

#include <cctype>
#include <sstream>

#include "base/shell_words.hpp"
#include "base/text/text.hpp"

namespace {

std::string single_spaced(const std::string& text) {
    std::istringstream words(text);
    std::string joined;
    for (std::string word; words >> word;) joined += (joined.empty() ? "" : " ") + word;
    return joined;
}

/// Whether a cut before `text[at]` splits a word, or a number such as 1,000 or 0.5.
bool splits(std::string_view text, std::size_t at) {
    const auto get = [&](std::size_t i) {
        return static_cast<unsigned char>(i < text.size() ? text[i] : ' ');
    };
    const auto joins_digits = [&](std::size_t i) {
        return (get(i) == ',' || get(i) == '.') && std::isdigit(get(i - 1)) &&
               std::isdigit(get(i + 1));
    };
    return (std::isalnum(get(at - 1)) && std::isalnum(get(at))) || joins_digits(at - 1) ||
           joins_digits(at);
}

void check_stream(const std::string& name, const std::string& text, const Fragments& fragments) {
    const std::string said = single_spaced(text);
    for (const auto& fragment : fragments) {
        CHECK_MESSAGE(find_whole(said, single_spaced(fragment)) != std::string::npos,
                      "missing from ", name, ": ", fragment);
    }
}

}  // namespace

bool contains(std::string_view text, std::string_view fragment) {
    return text.find(fragment) != std::string::npos;
}

std::size_t find_whole(std::string_view text, std::string_view fragment, std::size_t from) {
    auto at = text.find(fragment, from);
    while (at != std::string::npos && (splits(text, at) || splits(text, at + fragment.size()))) {
        at = text.find(fragment, at + 1);
    }
    return at;
}

Shell::~Shell() { CHECK(host::join(leftovers(), " ") == ""); }

std::string Shell::output(const std::string& script) const { return expect(0, script).out; }

Ran Shell::expect(int code, const std::string& script, const Fragments& out,
                  const Fragments& err) const {
    Ran ran = run("set -eo pipefail; shopt -s inherit_errexit\n" + script);
    INFO("script: ", script, "\nout: ", host::shorten(ran.out, 3000),
         "\nerr: ", host::shorten(ran.err, 3000));
    CHECK(ran.code == code);
    check_stream("out", ran.out, out);
    check_stream("err", ran.err, err);
    return ran;
}

void Shell::refuses(int code, const std::string& script, const Fragments& err) const {
    INFO("script: ", script);
    CHECK(expect(code, script, {}, err).out == "");
}

std::string Shell::results(int code, const std::string& command,
                           const std::string& expression) const {
    expect(code, command + " --json ~/results.json");
    const auto filter = format("[.results[] | {} | tostring] | join(\" \")", expression);
    return output(format("jq -j {} ~/results.json; rm ~/results.json", host::shell_quote(filter)));
}

void Shell::warm_cache() const {
    // The shared copy is made again after any change to tasks or the SDK, so it cannot hide a
    // fault.
    output(R"sh(shared=$BUILD/tests/warm-cache
        version=$(find "$BUILD/host/tasks" "$SOURCE/sdk/include" -type f -printf '%i %C@\n')
        exec 9> "$shared.lock"; flock 9
        if ! cmp -s "$shared/version" <<< "$version"; then
            rm -rf "$shared"; mkdir "$shared"; cd "$shared"
            tasks new plugin; XDG_CACHE_HOME=$shared tasks info ./plugin
            echo "$version" > version
        fi
        mkdir -p ~/.cache/tasks; ln -s "$shared"/tasks/* ~/.cache/tasks)sh");
}
