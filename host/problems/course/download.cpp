#include "problems/course/download.hpp"

#include <map>
#include <random>

#include "base/files/file_kinds.hpp"
#include "base/system/log.hpp"
#include "problems/course/entry_names.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

/// Without such things as the sheet of grades that comes with a download.
Paths entries_of_class(const fs::path& folder) {
    Paths entries = entries_in_natural_order(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        const std::string name = entry.filename();
        if (is_folder(entry)) return name == "__pycache__";
        const bool is_nobodys =
            is_notes_file(name) || name == settings_file_name ||
            is_any_case_of(entry.extension().native(), {".csv", ".html", ".json"});
        if (!is_nobodys || !read_entry_name(name, false).student.id.empty()) return false;
        log::info("{} is nobody's work", name);
        return true;
    });
    return entries;
}

/// A zip often has one folder around all else. That is the class, unless it looks like one
/// student's, with a main.* or with entries that are named after the problems.
Paths students_entries(const fs::path& download, const NamesAProblem& names_a_problem) {
    Paths entries = entries_of_class(download);
    if (entries.size() != 1 || !is_folder(entries[0]) ||
        !read_entry_name(entries[0].filename(), true).student.id.empty()) {
        return entries;
    }
    const Paths inner = entries_in_natural_order(entries[0]);
    const auto is_one_students = [&](const fs::path& entry) {
        return is_called_main(entry) || names_a_problem(entry.stem());
    };
    if (std::ranges::count_if(inner, std::not_fn(is_left_by_a_tool)) < 2 ||
        std::ranges::any_of(inner, is_one_students)) {
        return entries;
    }
    return entries_of_class(entries[0]);
}

class WorkCopier {
public:
    WorkCopier(HandedIn& work, const NamesAProblem& names_a_problem, PackageReader& reader)
        : work_(work), names_a_problem_(names_a_problem), reader_(reader) {}

    void copy(const fs::path& from, const fs::path& to, int zips_above = 0) {
        constexpr int deepest_zip = 3;
        try {
            // A link could lead to the answers.
            if (fs::is_symlink(from)) throw Error("it is a link");
            if (is_zip(from)) {
                if (zips_above == deepest_zip) throw Error("it is inside too many other zips");
                // A zip that was sent again must not be mixed with the first.
                const fs::path folder = fs::path(to).replace_extension();
                copy(reader_.unpack(from), fs::exists(folder) ? to : folder, zips_above + 1);
            } else if (is_folder(from)) {
                fs::create_directories(to);
                for (const fs::path& entry : entries_in_natural_order(from)) {
                    if (is_wanted(entry)) copy(entry, to / entry.filename(), zips_above);
                }
            } else if (is_file(from)) {
                fs::copy_file(from, to);
            }
        } catch (const fs::filesystem_error& error) {
            work_.faults.push_back(
                format("{} cannot be read: {}", to.filename().native(), error.code().message()));
        } catch (const Error& error) {
            const std::string_view why = error.what();
            const std::size_t after_path = why.rfind(": ");
            work_.faults.push_back(
                format("{} cannot be opened: {}", to.filename().native(),
                       after_path == std::string::npos ? why : why.substr(after_path + 2)));
        }
    }

private:
    /// A tool's folder may be huge, but a problem may be called `target` too.
    [[nodiscard]] bool is_wanted(const fs::path& entry) const {
        if (!is_folder(entry)) return entry.filename() != settings_file_name;
        return !is_left_by_a_tool(entry) || names_a_problem_(entry.filename());
    }

    HandedIn& work_;
    const NamesAProblem& names_a_problem_;
    PackageReader& reader_;
};

/// A program may need its files' own names, as Java's and an import do.
fs::path place_for(const NamedEntry& entry, const fs::path& folder,
                   const NamesAProblem& names_a_problem) {
    if (entry.file.empty()) return folder;
    const fs::path file = entry.file;
    const fs::path original =
        folder / (without_copy_number(file.stem()) + file.extension().native());
    return entry.student.id.empty() || names_a_problem(file.stem()) || fs::exists(original)
               ? folder / file
               : original;
}

}  // namespace

std::vector<HandedIn> open_download(const fs::path& download, const NamesAProblem& names_a_problem,
                                    PackageReader& reader, const Workspace& workspace) {
    if (!is_zip(download) && !is_folder(download)) {
        throw Error("--class: {} is neither a folder nor a zip file{}", download.native(),
                    hint_at_similar(download));
    }
    Paths entries =
        students_entries(is_zip(download) ? reader.unpack(download) : download, names_a_problem);
    // So that sum.py keeps its name when there is a sum-1.py too.
    std::ranges::stable_sort(entries, {},
                             [](const fs::path& entry) { return entry.native().size(); });
    std::map<std::string, HandedIn> by_folder;
    for (const fs::path& path : entries) {
        const NamedEntry entry = read_entry_name(path.filename(), is_folder(path));
        auto [place, is_new] = by_folder.try_emplace(entry.student.folder, entry.student);
        HandedIn& work = place->second;
        if (is_new) {
            // With a name that cannot be guessed, no source can include a classmate's.
            fs::create_directory(work.folder = workspace.new_folder() /
                                               std::to_string(std::random_device()()));
        }
        if (entry.is_late && work.student.notes.empty()) work.student.notes = {"late"};
        WorkCopier(work, names_a_problem, reader)
            .copy(path, place_for(entry, work.folder, names_a_problem));
    }
    if (by_folder.empty()) throw Error("--class: {} has nobody's work", download.native());
    std::map<std::string, int> namesakes;
    for (const auto& [folder, work] : by_folder) ++namesakes[work.student.name];
    std::vector<HandedIn> all;
    for (auto& [folder, work] : by_folder) {
        Student& student = all.emplace_back(std::move(work)).student;
        student.label = namesakes[student.name] > 1 && !student.id.empty()
                            ? format("{} ({})", student.name, student.id)
                            : student.name;
    }
    std::ranges::sort(all, natural_less, [](const HandedIn& each) { return each.student.label; });
    return all;
}

}  // namespace host
