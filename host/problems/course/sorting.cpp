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

/// A source, an archive or a text that may be one: not a picture, a header or a case.
bool may_be_work(const fs::path& file) {
    const std::string name = file.filename();
    const FileKind kind = kind_of_file(name);
    return !is_notes_file(name) &&
           (kind == FileKind::program || kind == FileKind::unknown || without_txt(name) != name);
}

bool holds_a_source(const fs::path& path) {
    return std::ranges::any_of(is_folder(path) ? work_under(path) : Paths{path},
                               [](const fs::path& file) { return languages().of_file(file); });
}

class StudentsFiles {
public:
    StudentsFiles(const HandedIn& work, const std::vector<ProblemNames>& problems)
        : work_(work), problems_(problems), candidates_(problems.size()) {
        if (problems.size() > 1) {
            sort_out(work.folder);
        } else if (!work_under(work.folder).empty()) {
            candidates_[0] =
                holds_a_source(work.folder) ? Paths{work.folder} : work_under(work.folder);
        }
        for (Paths& candidates : candidates_) {
            // sum.exe and sum.pdf are no rivals of sum.cpp.
            if (std::ranges::any_of(candidates, holds_a_source)) {
                std::erase_if(candidates, std::not_fn(holds_a_source));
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
            std::erase_if(unplaced, std::not_fn(may_be_work));
            if (!work_.faults.empty()) return in_doubt("it may be in what could not be read");
            if (!unplaced.empty()) return in_doubt("it may be " + join(names_of(unplaced), " or "));
            return std::nullopt;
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
        if (!strays_.empty()) {
            notes.push_back("for no problem: " + shorten(join(names_of(strays_), ", "), 200));
        }
        return notes;
    }

private:
    void sort_out(const fs::path& folder) {
        for (const fs::path& entry : entries_in_natural_order(folder)) {
            const std::string stem = is_folder(entry)
                                         ? entry.filename()
                                         : fs::path(without_txt(entry.filename().native())).stem();
            auto problem = problem_named(stem, problems_);
            if (!problem) problem = problem_named(without_copy_number(stem), problems_);
            if (is_folder(entry) ? work_under(entry).empty()
                                 : is_header(entry) || kind_of_file(entry.filename().native()) ==
                                                           FileKind::case_data) {
                continue;
            }
            if (problem) {
                candidates_[*problem].push_back(entry);
            } else if (is_folder(entry)) {
                sort_out(entry);
            } else {
                strays_.push_back(entry);
            }
        }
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
};

}  // namespace

ClassWork read_class(const fs::path& download, const std::vector<ProblemNames>& problems,
                     PackageReader& reader, const Workspace& workspace) {
    ClassWork all{{}, std::vector<std::vector<Solution>>(problems.size())};
    for (const ProblemNames& names : problems) all.roster.problems.push_back(names.front());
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
