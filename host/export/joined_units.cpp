#include "export/joined_units.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "export/includes.hpp"
#include "toolchain/dependencies.hpp"

namespace host {
namespace {

bool defines_macro(const CppLine& line) { return line.directive() == "define"; }

struct UsersFile {
    explicit UsersFile(const fs::path& path) : lines(read_cpp_file(path)) {}

    CppLines lines;
    DeclaredNames names = declared_names(lines);
    bool has_guard = has_include_guard(lines);
    bool is_read_once = has_guard || std::ranges::any_of(lines, is_pragma_once);
    bool is_written = false;  ///< where the compiler is sure to read it
    std::size_t marker = 0;   ///< numbers a macro that is set if it was read under a condition
};

class UnitJoiner {
public:
    explicit UnitJoiner(const UnitsToJoin& program)
        : folder_(program.folder),
          is_solution_(program.is_solution),
          searched_(added_folders(program.line)) {
        // A judge has the system's own headers.
        std::erase_if(searched_,
                      [](const fs::path& folder) { return is_within(folder, "/usr/include"); });
        for (const auto& unit : program.units) units_.push_back(fs::canonical(unit));
        // A using-directive cannot be taken back, so units that have one come last.
        std::ranges::stable_partition(units_, [&](const fs::path& unit) {
            return std::ranges::none_of(file_at(unit).lines, [](const CppLine& line) {
                return line.at(0) == "using" && line.at(1) == "namespace";
            });
        });
    }

    JoinedUnits join() {
        for (const auto& unit : units_) reached_from(unit);
        for (std::size_t i = 0; i < units_.size(); ++i) rename_clashes(units_[i], i + 1);
        for (const auto& unit : units_) {
            add_file(unit, false, 0);
            if (is_solution_ && unit == units_.back()) break;
            for (const auto& macro : macros_) add_text("#undef " + macro);
            macros_.clear();
            read_in_unit_.clear();
        }
        for (const auto& [path, file] : files_) joined_.files.push_back(path);
        return std::move(joined_);
    }

private:
    UsersFile& file_at(const fs::path& path) {
        return files_.try_emplace(path, path).first->second;
    }

    /// The file, and the user's headers that it leads to.
    Paths reached_from(const fs::path& start) {
        Paths found{start};
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (const CppLine& line : file_at(found[i]).lines) {
                const auto header = find_included(line, found[i], searched_);
                if (header && !header->is_sdk && std::ranges::count(found, header->path) == 0) {
                    found.push_back(header->path);
                }
            }
        }
        return found;
    }

    void rename_clashes(const fs::path& unit, std::size_t number) {
        const Paths reached = reached_from(unit);
        UsersFile& file = file_at(unit);
        for (const std::string& name : file.names.all) {
            bool is_shared = false;
            bool clashes = false;
            for (const auto& [path, other] : files_) {
                if (path == unit || !other.names.all.contains(name)) continue;
                (std::ranges::count(reached, path) > 0 ? is_shared : clashes) = true;
            }
            if ((name == "main" && !is_solution_) ||
                (clashes && !is_shared && file.names.own.contains(name))) {
                rename_declared(file.lines, file.names, name, format("{}_in_{}", name, number));
            }
        }
    }

    void add_text(const std::string& text) {
        std::ranges::move(read_cpp(text + '\n'), std::back_inserter(joined_.lines));
    }

    void add_title(const fs::path& path) {
        if (omits_code_) return;
        if (title_end_ == joined_.lines.size()) {
            joined_.lines.resize(title_start_);  // nothing came under it
        }
        title_start_ = joined_.lines.size();
        add_text(format("\n// ---- {} ----", printable(path.lexically_relative(folder_).native())));
        title_end_ = joined_.lines.size();
    }

    void add_file(const fs::path& path, bool is_conditional, std::size_t depth) {
        constexpr std::size_t deepest = 50;
        if (depth > deepest || joined_.lines.size() > 1'000'000) {
            throw Error("{} includes itself; give it #pragma once", path.native());
        }
        UsersFile& file = file_at(path);
        if (!file.is_read_once) return add_lines(path, is_conditional, depth);
        if (!read_in_unit_.insert(path).second) return;
        if (file.is_written) return add_macros_again(path, is_conditional, depth);
        if (is_conditional && file.marker == 0) file.marker = ++markers_;
        if (file.marker == 0) {
            add_lines(path, false, depth);
        } else {
            add_text(format("#ifndef TASKS_INCLUDED_{0}\n#define TASKS_INCLUDED_{0}", file.marker));
            add_lines(path, true, depth);
            add_text("#endif");
        }
        file.is_written = !is_conditional;
        if (is_conditional) read_in_unit_.erase(path);
    }

    /// For a header whose code an earlier unit has brought in.
    void add_macros_again(const fs::path& path, bool is_conditional, std::size_t depth) {
        const auto has_macros = [&](const fs::path& each) {
            const UsersFile& file = file_at(each);
            return std::ranges::count_if(file.lines, defines_macro) > (file.has_guard ? 1 : 0);
        };
        if (file_at(path).marker != 0 || std::ranges::none_of(reached_from(path), has_macros)) {
            return;
        }
        const bool before = std::exchange(omits_code_, true);
        add_lines(path, is_conditional, depth);
        omits_code_ = before;
        if (is_conditional) read_in_unit_.erase(path);
    }

    void add_lines(const fs::path& path, bool is_conditional, std::size_t depth) {
        const UsersFile& file = file_at(path);
        add_title(path);
        const bool before = std::exchange(keeps_macros_, keeps_macros_ || file.marker != 0);
        int conditions = file.has_guard ? -1 : 0;
        for (const CppLine& line : file.lines) {
            conditions += nesting_of(line);
            if (const auto header = find_included(line, path, searched_); !header) {
                add_line(line, path);
            } else if (header->is_sdk) {
                joined_.sdk_headers.push_back(header->path);
            } else {
                const std::size_t written = joined_.lines.size();
                add_file(header->path, is_conditional || conditions > 0, depth + 1);
                if (depth == 0 && joined_.lines.size() > written) add_title(path);
            }
        }
        keeps_macros_ = before;
    }

    void add_line(CppLine line, const fs::path& path) {
        if (is_pragma_once(line) || (omits_code_ && !line.is_directive())) return;
        if (defines_macro(line) && !keeps_macros_) macros_.emplace(line.at(2));
        // The header will no longer be there to be found.
        for (std::size_t i = 0; i < line.tokens.size(); ++i) {
            if (line.at(i) != "__has_include" || !find_header(line, i + 2, path, searched_)) {
                continue;
            }
            const auto test = line.tokens.begin() + static_cast<std::ptrdiff_t>(i);
            const auto end = std::ranges::find(test, line.tokens.end() - 1, ")", &CppToken::text);
            test->text = '1';
            line.tokens.erase(test + 1, end + 1);
        }
        joined_.lines.push_back(std::move(line));
    }

    fs::path folder_;
    bool is_solution_;
    Words searched_;
    Paths units_;
    std::map<fs::path, UsersFile> files_;
    JoinedUnits joined_;
    std::size_t markers_ = 0;
    std::size_t title_start_ = 0;  ///< of the last title, among the lines
    std::size_t title_end_ = 0;

    // These are about the unit that is being added.
    std::set<fs::path> read_in_unit_;
    std::set<std::string> macros_;
    bool omits_code_ = false;
    bool keeps_macros_ = false;  ///< since a header behind a marker cannot define them again
};

}  // namespace

JoinedUnits join_units(const UnitsToJoin& program) { return UnitJoiner(program).join(); }

}  // namespace host
