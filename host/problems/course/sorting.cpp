#include "problems/course/sorting.hpp"

#include "base/files/file_kinds.hpp"
#include "base/system/log.hpp"
#include "problems/course/entry_names.hpp"
#include "problems/solutions/paths.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

std::optional<std::size_t> problem_named(const std::string& stem,
                                         const std::vector<ProblemNames>& problems) {
    for (std::size_t i = 0; i < problems.size(); ++i) {
        if (std::ranges::count(problems[i], to_lower(stem), to_lower) > 0) return i;
    }
    return std::nullopt;
}

std::optional<std::size_t> problem_of(const fs::path& entry,
                                      const std::vector<ProblemNames>& problems) {
    const std::string stem = is_folder(entry)
                                 ? entry.filename()
                                 : fs::path(without_txt(entry.filename().native())).stem();
    const auto problem = problem_named(stem, problems);
    return problem ? problem : problem_named(without_copy_number(stem), problems);
}

/// A source, an archive or a text that may be one: not a picture, a header or a case.
bool may_be_work(const fs::path& file) {
    const std::string name = file.filename();
    const FileKind kind = kind_of_file(name);
    // What a student typed into Moodle's or Canvas's page.
    if (is_any_case_of(name, {"onlinetext.html", "text.html", "link.html"})) return true;
    return !is_notes_file(name) &&
           (kind == FileKind::program || kind == FileKind::unknown || without_txt(name) != name);
}

/// As `sum` is in sum_fixed, my-sum or sum2, but not in summary.
bool has_word(const std::string& stem, const std::string& word) {
    const std::string text = ' ' + to_lower(stem) + ' ';
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    for (auto at = text.find(to_lower(word)); !word.empty() && at != std::string::npos;
         at = text.find(to_lower(word), at + 1)) {
        if (!is_letter(text[at - 1]) && !is_letter(text[at + word.size()])) return true;
    }
    return false;
}

bool holds_a_source(const fs::path& path) {
    return std::ranges::any_of(is_folder(path) ? work_under(path) : Paths{path},
                               [](const fs::path& file) { return languages().of_file(file); });
}

/// Beside sum.cpp, sum.rb or sum.7z may be the real work, but not sum.exe or sum.pdf.
bool is_a_rival(const fs::path& path) {
    return holds_a_source(path) ||
           (is_file(path) && kind_of_file(path.filename().native()) == FileKind::program &&
            !is_any_case_of(path.extension().native(), {".bat", ".cmd", ".exe", ".jar"}));
}

class StudentsFiles {
public:
    StudentsFiles(const HandedIn& work, const std::vector<ProblemNames>& problems)
        : work_(work), problems_(problems), candidates_(problems.size()) {
        if (problems.size() > 1 || work_under(work.folder).empty()) {
            sort_out(work.folder);
        } else {
            candidates_[0] =
                holds_a_source(work.folder) ? Paths{work.folder} : work_under(work.folder);
        }
        for (Paths& candidates : candidates_) {
            if (std::ranges::any_of(candidates, holds_a_source)) {
                std::erase_if(candidates, std::not_fn(is_a_rival));
            }
            for (const fs::path& candidate : candidates) {
                if (!is_file(candidate) || !holds_a_source(candidate)) continue;
                for (const fs::path& part : parts_of(candidate)) std::erase(strays_, part);
            }
        }
    }

    /// Nothing if it was surely not sent.
    [[nodiscard]] std::optional<Solution> solution_for(std::size_t problem) const {
        const auto in_doubt = [&](const std::string& why) {
            return Solution{work_.student.label, BuildFailure{false, why}};
        };
        Paths candidates = candidates_[problem];
        if (candidates.empty()) {
            Paths unplaced = strays_;
            // A run.sh is litter only beside other work.
            if (std::ranges::all_of(candidates_, &Paths::empty)) {
                unplaced.insert(unplaced.end(), litter_.begin(), litter_.end());
            }
            std::erase_if(unplaced, std::not_fn(may_be_work));
            if (!work_.faults.empty()) return in_doubt("it may be in what could not be read");
            if (!unplaced.empty()) return in_doubt("it may be " + join(names_of(unplaced), " or "));
            return std::nullopt;
        }
        if (const Paths others = other_versions(problem); !others.empty()) {
            return in_doubt("it could be " + join(names_of(candidates) + names_of(others), " or "));
        }
        try {
            const log::Muted muted;  // its remarks would name the copies
            auto solutions = solutions_at({candidates.begin(), candidates.end()});
            if (solutions.size() == 1) {
                solutions[0].name = work_.student.label;
                solutions[0].start_file.clear();
                return solutions[0];
            }
            candidates.resize(solutions.size());
            std::ranges::transform(solutions, candidates.begin(), &Solution::name);
            return in_doubt("it could be " + join(names_of(candidates), " or "));
        } catch (const Error& error) {
            return in_doubt(replace_all(error.what(), (work_.folder / "").native(), ""));
        }
    }

    [[nodiscard]] Words notes() const {
        Words notes = work_.student.notes + work_.faults;
        Paths shown = strays_;
        // Beside work for every problem, a README or a project's file is of no interest.
        if (std::ranges::none_of(candidates_, &Paths::empty)) {
            std::erase_if(shown, std::not_fn(may_be_work));
        }
        if (!shown.empty()) {
            notes.push_back("for no problem: " + shorten(join(names_of(shown), ", "), 200));
        }
        return notes;
    }

private:
    void sort_out(const fs::path& folder) {
        for (const fs::path& entry : entries_in_natural_order(folder)) {
            const auto problem = problem_of(entry, problems_);
            if (is_folder(entry) ? work_under(entry).empty()
                                 : is_header(entry) || kind_of_file(entry.filename().native()) ==
                                                           FileKind::case_data) {
                continue;
            }
            if (problem && !holds_work_for_others(entry, *problem)) {
                // A folder that is called `target` would be passed over as a whole.
                const bool is_unwrapped = is_folder(entry) && is_left_by_a_tool(entry);
                std::ranges::copy(is_unwrapped ? work_under(entry) : Paths{entry},
                                  std::back_inserter(candidates_[*problem]));
            } else if (is_folder(entry)) {
                sort_out(entry);
            } else {
                (is_left_by_a_tool(entry) ? litter_ : strays_).push_back(entry);
            }
        }
    }

    /// Such as sum_fixed.py, unless sum.py imports it or it tests sum.py.
    [[nodiscard]] Paths other_versions(std::size_t problem) const {
        Paths others = strays_;
        std::erase_if(others, [&](const fs::path& stray) {
            return std::ranges::none_of(problems_[problem],
                                        std::bind_front(has_word, stray.stem().native()));
        });
        if (others.empty()) return others;
        const Paths sources = sources_among(work_under(work_.folder), work_.folder);
        std::erase_if(
            others, [&](const fs::path& other) { return std::ranges::count(sources, other) == 0; });
        return others;
    }

    /// People name a zip of all their work after its first problem.
    [[nodiscard]] bool holds_work_for_others(const fs::path& entry, std::size_t problem) const {
        return is_folder(entry) &&
               std::ranges::any_of(entries_in_natural_order(entry), [&](const fs::path& inner) {
                   return problem_of(inner, problems_).value_or(problem) != problem &&
                          !is_left_by_a_tool(inner) && holds_a_source(inner);
               });
    }

    [[nodiscard]] Words names_of(const Paths& paths) const {
        Words names;
        for (const fs::path& path : paths) names.push_back(path.lexically_relative(work_.folder));
        return names;
    }

    const HandedIn& work_;
    const std::vector<ProblemNames>& problems_;
    std::vector<Paths> candidates_;  ///< for each problem
    Paths strays_;                   ///< files that are for none
    Paths litter_;                   ///< those of them that have the names of tools' files
};

}  // namespace

ClassWork read_class(const fs::path& download, const std::vector<ProblemNames>& problems,
                     PackageReader& reader, const Workspace& workspace) {
    ClassWork all{{}, std::vector<std::vector<Solution>>(problems.size())};
    for (std::size_t i = 0; i < problems.size(); ++i) {
        for (const std::string& name : problems[i]) {
            if (problem_named(name, problems) == i) continue;
            throw Error(
                "--class: two problems are called '{}', so a file could be for either; "
                "rename one, or mark them one at a time",
                name);
        }
        all.roster.problems.push_back(problems[i].front());
    }
    const auto names_a_problem = [&](const std::string& stem) {
        return problem_named(stem, problems).has_value();
    };
    for (const HandedIn& work : open_download(download, names_a_problem, reader, workspace)) {
        const StudentsFiles files(work, problems);
        Student& student = all.roster.students.emplace_back(work.student);
        student.notes = files.notes();
        for (std::size_t i = 0; i < problems.size(); ++i) {
            if (auto solution = files.solution_for(i)) {
                all.solutions[i].push_back(std::move(*solution));
            } else {
                student.unsent.push_back(problems[i].front());
            }
        }
    }
    return all;
}

}  // namespace host
