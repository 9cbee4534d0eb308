#include "toolchain/source_folder.hpp"

#include <algorithm>
#include <functional>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "toolchain/imports.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

Paths list_files_under(const fs::path& folder, bool (*is_left_out)(const fs::path&)) {
    constexpr std::size_t most_files = 10'000;
    Paths files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        if (is_left_out(*entry)) {
            entry.disable_recursion_pending();
        } else if (std::error_code dangling; entry->is_regular_file(dangling)) {
            files.push_back(entry->path());
        }
        if (files.size() > most_files) {
            throw Error("{} has more than {} files", folder.native(), with_commas(most_files));
        }
    }
    std::ranges::sort(files);
    return files;
}

bool is_hidden_entry(const fs::path& path) {
    const std::string name = path.filename();
    return is_hidden_name(name) || name == "__pycache__";
}

bool is_in_a_known_language(const fs::path& file) { return languages().of_file(file) != nullptr; }

/// Whether the text shows that the source is meant to be run, and not only imported.
bool runs_by_itself(const fs::path& source) {
    const std::string& language = languages().of_file(source)->name;
    if (language == "python") return has_top_level_action(read_file(source), Syntax::script);
    if (language == "javascript") {
        return has_top_level_action(read_file(source), Syntax::javascript);
    }
    return has_main(source);
}

/// "hw" for test_hw.py, hw_test.go or HwTest.java, and "" for test.py or Scratch.java.
std::optional<std::string> subject_of_test(const fs::path& source) {
    const std::string stem = source.stem();
    if (is_any_case_of(stem, {"test", "tests", "scratch"})) return "";
    for (const std::string_view mark : {"test_", "Test", "scratch_"}) {
        if (stem.starts_with(mark)) return stem.substr(mark.size());
    }
    for (const std::string_view mark : {"_test", "_tests", ".test", ".spec", "Test", "Tests"}) {
        if (stem.ends_with(mark)) return stem.substr(0, stem.size() - mark.size());
    }
    return std::nullopt;
}

/// If the source looks like a test, the folder that would hold the program that it tests. Its name
/// alone is not enough: test.cpp or prime_test.py may be somebody's whole solution.
std::optional<fs::path> tested_folder(const fs::path& source, const Paths& sources,
                                      const fs::path& top) {
    fs::path folder = top;
    for (const auto& part : source.lexically_relative(top).parent_path()) {
        if (is_any_case_of(part.native(), {"test", "tests"})) return folder;
        folder /= part;
    }
    const auto subject = subject_of_test(source);
    if (!subject) return std::nullopt;
    const auto used = parts_of(source);
    const auto is_tested = [&](const fs::path& other) {
        const bool is_subject =
            is_within(other, folder) && is_any_case_of(other.stem().native(), {*subject});
        return other != source && (is_subject || used.contains(other));
    };
    if (runs_by_itself(source) && std::ranges::none_of(sources, is_tested)) return std::nullopt;
    return folder;
}

}  // namespace

Paths files_under(const fs::path& folder) { return list_files_under(folder, is_hidden_entry); }

bool is_left_by_a_tool(const fs::path& path) {
    if (is_hidden_entry(path)) return true;
    const std::string name = path.filename();
    std::error_code unknown;
    if (!is_folder(path)) {
        return name.starts_with("tempCodeRunnerFile.") ||
               is_any_case_of(name, {"a.exe", "build.sh", "compile.sh", "conftest.py", "gradlew",
                                     "gradlew.bat", "module-info.java", "run.sh", "setup.py"}) ||
               (name == "build.rs" && is_file(path.parent_path() / "Cargo.toml"));
    }
    const auto has = [&](const char* file) { return is_file(path / file); };
    if (name.starts_with("cmake-build-") ||
        is_any_case_of(
            name, {"cmakefiles", "gradle", "node_modules", "site-packages", "target", "venv"}) ||
        has("pyvenv.cfg") || has("CACHEDIR.TAG") || fs::exists(path / "meson-info", unknown) ||
        (has("CMakeCache.txt") && !has("CMakeLists.txt"))) {
        return true;
    }
    // People use these names too: Bin may be a student, and Cargo keeps sources in src/bin/.
    return is_any_case_of(
               name, {"bin", "build", "debug", "dist", "obj", "out", "output", "release", "x64"}) &&
           std::ranges::none_of(work_under(path), [](const fs::path& file) {
               return is_in_a_known_language(file) || archive_stem(file.native());
           });
}

Paths work_under(const fs::path& folder) { return list_files_under(folder, is_left_by_a_tool); }

Paths sources_among(Paths files, const fs::path& folder) {
    std::erase_if(files, std::not_fn(is_in_a_known_language));
    const auto is_test = [&](const fs::path& source) {
        const auto tested = tested_folder(source, files, folder);
        // If nothing else there runs, then PrimeTest.java is the program, and Prime.java its class.
        return tested && std::ranges::any_of(files, [&](const fs::path& other) {
                   return (is_within(other, *tested) || is_within(*tested, other.parent_path())) &&
                          runs_by_itself(other) && !tested_folder(other, files, folder);
               });
    };
    Paths sources;
    std::ranges::remove_copy_if(files, std::back_inserter(sources), is_test);
    return sources;
}

bool is_called_main(const fs::path& file) {
    return is_any_case_of(file.stem().native(), {"main", "__main__"});
}

bool has_main(const fs::path& source) {
    const Words& marks = languages().of_file(source)->main;
    return !marks.empty() && has_tokens(read_file(source), marks);
}

Paths starts_among(const Paths& sources) {
    const auto is_script = [](const fs::path& file) {
        return languages().of_file(file)->main.empty();
    };
    std::set<fs::path> imported;
    std::set<fs::path> imported_by_main;
    for (const auto& source : sources) {
        if (!is_script(source) && !is_called_main(source)) continue;
        for (const auto& part : parts_of(source)) {
            if (part == source) continue;
            imported.insert(part);
            if (is_called_main(source)) imported_by_main.insert(part);
        }
    }
    Paths starts;
    std::ranges::copy_if(sources, std::back_inserter(starts), [&](const fs::path& source) {
        if (is_called_main(source)) return is_script(source) || has_main(source);
        if (imported_by_main.contains(source) || source.stem() == "__init__") return false;
        return (is_script(source) && !imported.contains(source)) || runs_by_itself(source);
    });
    return starts;
}

fs::path choose_start(const Paths& sources) {
    const Paths starts = starts_among(sources);
    const Paths& candidates = starts.empty() ? sources : starts;
    if (std::ranges::count_if(candidates, is_called_main) == 1) {
        return *std::ranges::find_if(candidates, is_called_main);
    }
    // With no start, either a package's grader has the main function, or nothing will compile.
    if (starts.empty()) return sources.front();
    Words names;
    for (const auto& start : starts) {
        const auto parts = parts_of(start);
        if (std::ranges::includes(parts, starts)) return start;
        names.push_back(start.filename());
    }
    throw Error("it could start in {}; rename one of them to main", join(names, " or "));
}

std::optional<fs::path> source_for_header(const fs::path& header, const Language& language) {
    if (!is_header(header)) return std::nullopt;
    for (const auto& extension : language.search.empty() ? Words() : language.extensions) {
        fs::path source = fs::path(header).replace_extension(extension);
        if (is_file(source) && !has_main(source)) return source;
    }
    return std::nullopt;
}

std::set<fs::path> parts_of(const fs::path& source, const Words& flags) {
    const Language& language = *languages().of_file(source);
    const fs::path root = source.parent_path();
    std::set<fs::path> parts;
    for (Paths waiting{source}; !waiting.empty();) {
        const fs::path file = waiting.back();
        waiting.pop_back();
        if (!parts.insert(file).second) continue;
        if (const auto own = source_for_header(file, language)) waiting.push_back(*own);
        for (const auto& each : imports_of(file, language, root, flags)) {
            // `import random` does not ask for a classmate's random.py.
            const bool may_be_standard = language.name != "pascal" && each.parent_path() == root &&
                                         is_standard_name(language, each.stem());
            if (!may_be_standard) waiting.push_back(each);
        }
    }
    return parts;
}

void add_sources_that_share_headers(std::set<fs::path>& parts, Paths candidates,
                                    const Words& flags) {
    const auto is_shared_header = [&](const fs::path& file) {
        return parts.contains(file) && !is_in_a_known_language(file);
    };
    const auto joins = [&](const fs::path& candidate) {
        auto its_parts = parts_of(candidate, flags);
        if (std::ranges::none_of(its_parts, is_shared_header)) return false;
        parts.merge(its_parts);
        return true;
    };
    // Each source that joins may bring a header that another one shares.
    while (std::erase_if(candidates, joins) > 0) {
    }
}

}  // namespace host
