#include "listen/problem_files.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"

namespace host::listen {
namespace {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

/// Its letters and digits, in any script, with one '_' for each run of anything else.
std::string as_file_name(const std::string& title) {
    constexpr std::size_t longest = 60;
    std::string name;
    for (const unsigned char byte : printable(title)) {
        if (name.size() >= longest && (byte & 0xC0) != 0x80) break;
        if (byte >= 0x80 || std::isalnum(byte)) {
            name += static_cast<char>(byte);
        } else if (!name.empty() && !name.ends_with('_')) {
            name += '_';
        }
    }
    if (name.ends_with('_')) name.pop_back();
    return name.empty() ? "problem" : name;
}

/// "C" for "C. Sum", "C - Sum" or "Problem C: Sum". Empty if the title starts with no such label.
std::string label_of(std::string_view title) {
    constexpr std::size_t longest = 3;
    if (title.starts_with("Problem ")) title.remove_prefix(std::size("Problem"));
    const auto* const end =
        std::ranges::find_if_not(title, [](unsigned char c) { return std::isalnum(c); });
    const std::string label(title.begin(), end);
    const std::string_view rest(end, title.end());
    const bool is_set_off =
        rest.starts_with(". ") || rest.starts_with(" - ") || rest.starts_with(": ");
    return is_set_off && label.size() <= longest ? label : "";
}

/// By which a folder is known to be this problem's.
std::string heading_of(const SentProblem& problem) {
    return format("# {}\n# {}\n", printable(shorten(problem.name, 200)),
                  printable(shorten(problem.url, 500)));
}

std::string settings_for(const SentProblem& problem) {
    std::ostringstream text;
    const auto add = [&](std::string_view key, const std::string& value) {
        text << toml::toml_formatter(toml::table{{key, value}},
                                     toml::format_flags::allow_unicode_strings)
             << '\n';
    };
    if (problem.time_limit_ms >= 1) add("time-limit", format("{}s", problem.time_limit_ms / 1000));
    if (problem.memory_limit_mb >= 1) {
        add("memory-limit", format("{:.0f}M", problem.memory_limit_mb));
    }
    if (!problem.input_file.empty()) add("input-file", problem.input_file);
    if (!problem.output_file.empty()) add("output-file", problem.output_file);
    return heading_of(problem) + text.str();
}

NamedFiles samples_of(const SentProblem& problem) {
    NamedFiles files;
    std::size_t number = 0;
    for (const auto& [input, output] : problem.samples) {
        ++number;
        // One side of a dialogue is no case: a right solution that asks otherwise would fail on it.
        if (problem.is_interactive) {
            files.emplace_back(
                format("{}.interaction", number),
                format("The judge says:\n{}\nThe solution says:\n{}", input, output));
        } else {
            files.emplace_back(format("{}.in", number), input);
            files.emplace_back(format("{}.out", number), output);
        }
    }
    return files;
}

bool differs(const fs::path& file, const std::string& text) {
    return fs::exists(fs::symlink_status(file)) &&
           normalised(read_start(file, 2 * text.size() + 4)) != normalised(text);
}

/// Another round's C must not be given this one's samples. A link could lead anywhere.
bool can_hold(const fs::path& folder, const SentProblem& problem) {
    const auto status = fs::symlink_status(folder);
    if (!fs::exists(status)) return true;
    if (!fs::is_directory(status)) return false;
    const std::string settings = normalised(read_start(folder / settings_file_name, 4096));
    if (settings.starts_with("# ") && mentions(settings, "\n# http")) {
        return settings.starts_with(heading_of(problem));
    }
    return settings.starts_with(heading_of(problem)) ||
           std::ranges::none_of(samples_of(problem), [&](const auto& sample) {
               return differs(folder / sample.first, sample.second);
           });
}

std::string folder_for(const SentProblem& problem) {
    if (std::string label = label_of(problem.name); !label.empty() && can_hold(label, problem)) {
        return label;
    }
    const std::string whole = as_file_name(problem.name);
    std::string name = whole;
    for (int number = 2; !can_hold(name, problem); ++number) name = format("{}_{}", whole, number);
    return name;
}

}  // namespace

std::string write_problem(const SentProblem& problem, const fs::path& source_template) {
    const std::string folder = folder_for(problem);
    fs::create_directory(folder);
    NamedFiles files = samples_of(problem);
    files.emplace_back(settings_file_name, settings_for(problem));
    std::string notes;
    for (const auto& [name, text] : files) {
        const fs::path file = fs::path(folder) / name;
        if (!create_file(file, text, Durability::none) && differs(file, text)) {
            notes += format("  {} differs, and is kept\n", file.native());
        }
    }
    const std::string source =
        folder + (source_template.empty() ? ".cpp" : source_template.extension().native());
    if (!source_template.empty() &&
        !create_file(source, read_file(source_template), Durability::none)) {
        notes += format("  {} is there already, and is kept\n", source);
    }
    if (problem.has_odd_files) {
        notes += "  its files have no plain names; set input-file and output-file yourself\n";
    }
    if (problem.is_interactive) {
        return format("{}: interactive\n{}  tasks run {}\n", printable(problem.name), notes,
                      source);
    }
    return format("{}: {} in {}/\n{}  tasks test {} --watch\n",
                  printable(shorten(problem.name, 200)), count_of(problem.samples.size(), "sample"),
                  folder, notes, source);
}

}  // namespace host::listen
