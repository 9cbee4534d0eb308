#include "problems/cases/points_file.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/files/read_file.hpp"

namespace host {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view without_any(std::string_view text, std::string_view around) {
    text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
    return text.substr(0, text.find_last_not_of(around) + 1);
}

std::string without_leading_zeros(std::string_view number) {
    return std::string(number.substr(std::min(number.find_first_not_of('0'), number.size() - 1)));
}

Words plain_numbers_in(std::string_view name) {
    Words numbers;
    for (auto at = name.find_first_of(digits); at != std::string::npos;) {
        const auto end = std::min(name.find_first_not_of(digits, at), name.size());
        numbers.push_back(without_leading_zeros(name.substr(at, end - at)));
        at = name.find_first_of(digits, end);
    }
    return numbers;
}

/// The cases' names and numbers, as a line may give them.
class CaseIndex {
public:
    explicit CaseIndex(const std::vector<Case>& cases) : cases_(cases) {
        const std::size_t shared = count_shared_numbers();
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const fs::path name = cases[i].name;
            for (const auto& form : std::set{name, fs::path(name).replace_extension()}) {
                by_name_[form].push_back(i);
            }
            for (const auto& form : std::set{name.filename(), name.stem()}) {
                by_file_name_[form].push_back(i);
            }
            const Words numbers = plain_numbers_in(name.filename().native());
            if (numbers.size() > shared) by_number_[numbers[shared]].push_back(i);
        }
    }

    [[nodiscard]] std::vector<std::size_t> find(const std::string& pattern) const {
        if (by_name_.contains(pattern)) return by_name_.at(pattern);
        if (by_file_name_.contains(pattern)) return in_one_folder(by_file_name_.at(pattern));
        if (pattern.find_first_not_of(digits) == std::string::npos) {
            const auto found = by_number_.find(without_leading_zeros(pattern));
            return found == by_number_.end() ? std::vector<std::size_t>()
                                             : in_one_folder(found->second);
        }
        std::vector<std::size_t> matched;
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            if (matches(pattern, cases_[i].name)) matched.push_back(i);
        }
        return matched;
    }

private:
    /// Numbers that start every name, like the 13 of task13-2.in, are not a case's own.
    [[nodiscard]] std::size_t count_shared_numbers() const {
        std::optional<Words> shared;
        std::size_t fewest = std::numeric_limits<std::size_t>::max();
        for (const Case& each : cases_) {
            const Words numbers = plain_numbers_in(fs::path(each.name).filename().native());
            if (numbers.empty()) continue;
            if (!shared) shared = numbers;
            shared->erase(std::ranges::mismatch(*shared, numbers).in1, shared->end());
            fewest = std::min(fewest, numbers.size());
        }
        return shared ? std::min(shared->size(), fewest - 1) : 0;
    }

    static bool matches(const std::string& glob, const fs::path& name) {
        const std::initializer_list<fs::path> forms{name,
                                                    name.filename(),
                                                    name.stem(),
                                                    fs::path(name).replace_extension(),
                                                    name.parent_path(),
                                                    name.parent_path() / ""};
        return std::ranges::any_of(forms, [&](const fs::path& form) {
            return !form.empty() && fnmatch(glob.c_str(), form.c_str(), 0) == 0;
        });
    }

    [[nodiscard]] std::vector<std::size_t> in_one_folder(
        const std::vector<std::size_t>& found) const {
        const std::string& first = cases_[found.front()].name;
        for (const std::size_t index : found) {
            const std::string& other = cases_[index].name;
            if (fs::path(other).parent_path() == fs::path(first).parent_path()) continue;
            throw Error("it could be {} or {}; give the folder too", first, other);
        }
        return found;
    }

    const std::vector<Case>& cases_;
    std::map<std::string, std::vector<std::size_t>> by_name_;
    std::map<std::string, std::vector<std::size_t>> by_file_name_;
    std::map<std::string, std::vector<std::size_t>> by_number_;
};

/// The points come last, after white space or, as a spreadsheet saves them, a comma or a semicolon.
GroupPoints parse_line(std::string_view line) {
    std::size_t gap = line.find_last_of(" \t;");
    if (gap == std::string::npos) gap = line.rfind(',');
    const std::string number(without_any(line.substr(gap + 1), "\""));
    // 1,000 could be one or a thousand.
    const std::size_t comma = number.find(',');
    const bool is_decimal_comma = comma != std::string::npos && number.size() - comma != 4;
    const auto points = parse_number(is_decimal_comma ? replace_all(number, ",", ".") : number);
    const auto name = without_any(line.substr(0, gap == std::string::npos ? 0 : gap), " \t,;:\"");
    if (name.empty() || !points || *points < 0) {
        throw Error("expected a case and its points, found '{}'", shorten(line, 60));
    }
    return {std::string(name), *points};
}

/// The lines without their comments. Empty ones are kept, so that lines keep their numbers.
Words lines_of_points(const std::string& text) {
    const std::string whole = replace_all(normalised(text), "\r", "\n");
    Words lines;
    for (auto line : split(whole, '\n')) {
        line = without_any(line.substr(0, line.find(" #")), " \t,;\x1A");
        lines.emplace_back(line.starts_with('#') ? "" : line);
    }
    return lines;
}

void require_all_matched(const std::vector<Case>& cases, const std::string& file_name) {
    constexpr std::size_t most_named = 10;
    Words missed;
    for (const Case& each : cases) {
        if (each.groups.empty() && !std::holds_alternative<CaseFault>(each.data)) {
            missed.push_back(each.name);
        }
    }
    if (missed.empty()) return;
    if (missed.size() > most_named) {
        const std::string rest = format("and {} more", missed.size() - most_named);
        missed.resize(most_named);
        missed.push_back(rest);
    }
    throw Error("no line of {} matches {}; a case that earns nothing needs a line with 0",
                file_name, join(missed, ", "));
}

}  // namespace

bool looks_like_points(const std::string& text) {
    Words lines = lines_of_points(text);
    std::erase(lines, "");
    try {
        // A row of a table may end in a number too, but it has more columns.
        return !lines.empty() && std::ranges::all_of(lines, [](const std::string& line) {
            return parse_line(line).name.find_first_of(",;|\t") == std::string::npos;
        });
    } catch (const Error&) {
        return false;
    }
}

std::vector<GroupPoints> apply_points(const std::string& text, const std::string& file_name,
                                      std::vector<Case>& cases) {
    if (!is_text(text)) throw Error("{} is not text; save it as UTF-8", file_name);
    const CaseIndex index(cases);
    std::vector<GroupPoints> groups;
    std::map<std::vector<std::size_t>, std::size_t> line_of_group;
    Words faults;
    std::size_t number = 0;
    for (const auto& line : lines_of_points(text)) {
        ++number;
        if (line.empty()) continue;
        try {
            const GroupPoints& group = groups.emplace_back(parse_line(line));
            const auto members = index.find(group.name);
            if (members.empty()) throw Error("'{}' matches no case", group.name);
            if (const auto [earlier, is_new] = line_of_group.emplace(members, number); !is_new) {
                throw Error("'{}' repeats line {}", group.name, earlier->second);
            }
            for (const std::size_t member : members) cases[member].groups.push_back(group.name);
        } catch (const Error& error) {
            faults.push_back(format("{}:{}: {}", file_name, number, error.what()));
        }
    }
    constexpr std::size_t most_faults = 3;
    if (faults.size() > most_faults) {
        throw Error("{}; {} more lines are wrong too. A line is a case and its points, as in: 1 10",
                    shorten(faults.front(), 200), faults.size() - 1);
    }
    try {
        require_all_matched(cases, file_name);
    } catch (const Error& error) {
        faults.emplace_back(error.what());
    }
    if (!faults.empty()) throw Error("{}", shorten(join(faults, "; "), 1000));
    return groups;
}

}  // namespace host
