#include "toolchain/dependencies.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "toolchain/source_text.hpp"

namespace host {

Words parse_make_rules(std::string_view rules) {
    Words paths;
    std::string word;
    const auto end_word = [&] {
        if (word.starts_with('/') && !word.ends_with(':')) paths.push_back(word);
        word.clear();
    };
    for (; !rules.empty(); rules.remove_prefix(1)) {
        if (rules.starts_with("\\ ") || rules.starts_with("\\#") || rules.starts_with("$$")) {
            rules.remove_prefix(1);
            word += rules[0];
        } else if (is_space(rules[0]) || rules.starts_with("\\\n")) {
            end_word();
        } else {
            word += rules[0];
        }
    }
    end_word();
    return paths;
}

Words places_of_includes(const std::vector<fs::path>& files) {
    Words places(files.begin(), files.end());
    std::set<fs::path> read;
    for (std::size_t next = 0; next < places.size(); ++next) {
        const fs::path file = places[next];
        std::error_code absent;
        if (!fs::is_regular_file(file, absent) || !read.insert(fs::canonical(file)).second) {
            continue;
        }
        for (const auto& name : quoted_includes(read_file(file))) {
            places.push_back(file.parent_path() / name);
        }
    }
    return places;
}

Words toolchain_files(const Language& language, const Words& command) {
    Words files = language.watch.empty() ? Words() : split_words(language.watch);
    std::ranges::copy_if(command, std::back_inserter(files),
                         [](const std::string& word) { return word.starts_with('/'); });
    return files;
}

std::string toolchain_environment() {
    std::string settings;
    for (const char* const name :
         {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
          "GCC_EXEC_PREFIX", "JAVA_HOME", "JDK_JAVAC_OPTIONS", "RUSTUP_TOOLCHAIN", "GOFLAGS",
          "GOROOT", "GOAMD64", "PYENV_VERSION"}) {
        if (const char* const value = std::getenv(name)) settings += format("{}={}\n", name, value);
    }
    return settings;
}

}  // namespace host
