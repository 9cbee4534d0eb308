#include "toolchain/dependencies.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

constexpr std::array folder_variables{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                      "LIBRARY_PATH", "COMPILER_PATH"};

/// For GCC, an empty item in such a list is the current folder.
Words folders_in(const char* variable) {
    const std::string_view list = or_empty(std::getenv(variable));
    if (list.empty()) return {};
    Words folders;
    for (const auto item : split(list, ':')) {
        folders.push_back(item.empty() || item == "." ? fs::current_path() : fs::absolute(item));
    }
    return folders;
}

/// A compiler does not say by which name it found /usr/include/sys/time.h, so this adds both
/// time.h and sys/time.h. It also adds the headers that a user's file asks about.
void add_names_for(const std::string& file, std::set<std::string>& names) {
    fs::path name;
    for (fs::path rest = file; rest.has_relative_path(); rest = rest.parent_path()) {
        name = name.empty() ? rest.filename() : rest.filename() / name;
        names.insert(name);
        if (rest.parent_path() == "/usr/include") break;
    }
    if (file.starts_with("/usr/")) return;
    for (auto& header : tested_includes(read_start(file, 1 << 20))) names.insert(std::move(header));
}

}  // namespace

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
        if (!is_file(file) || !read.insert(fs::canonical(file)).second) {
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

Words added_folders(const Words& line) {
    Words folders = searched_folders(line);
    for (const char* const variable : folder_variables) folders = folders + folders_in(variable);
    return folders;
}

Words places_in_searched_folders(const Words& files_read, const Words& command) {
    const Words folders = added_folders(command);
    if (folders.empty()) return {};
    std::set<std::string> names;
    for (const auto& file : files_read) add_names_for(file, names);
    // One missing subfolder, such as bits/, stands for the hundreds of places inside it.
    std::set<std::string> places;
    for (const fs::path folder : folders) {
        for (const fs::path name : names) {
            const fs::path first = folder / *name.begin();
            places.insert(is_folder(first) ? folder / name : first);
        }
    }
    return {places.begin(), places.end()};
}

Words toolchain_environment(bool is_debug) {
    Words settings = is_debug ? Words{"LOCAL=1", "DEBUG=1"} : Words{"ONLINE_JUDGE=1"};
    for (const char* const name : folder_variables) {
        const Words folders = folders_in(name);
        if (!folders.empty()) settings.push_back(format("{}={}", name, join(folders, ":")));
    }
    for (const char* const name :
         {"GCC_EXEC_PREFIX", "JAVA_HOME", "JDK_JAVAC_OPTIONS", "RUSTUP_TOOLCHAIN", "GOFLAGS",
          "GOROOT", "GOAMD64", "PYENV_VERSION"}) {
        if (const char* const value = std::getenv(name)) {
            settings.push_back(format("{}={}", name, value));
        }
    }
    return settings;
}

}  // namespace host
