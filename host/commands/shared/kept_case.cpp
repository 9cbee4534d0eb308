#include "commands/shared/kept_case.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "problems/places.hpp"

namespace host {
namespace {

void make_writable_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error("cannot save in {}: {}", folder.native(), error.message());
    if (access(folder.c_str(), W_OK) != 0) throw_errno("save in", folder.native());
}

/// False, with nothing written, if either name is taken.
bool create_case(const std::string& stem, const StressCase& failure) {
    const auto is_taken = [&](const std::string& ending) { return fs::exists(stem + ending); };
    if (std::ranges::any_of(Words{".out", ".ans", ".ok", ".sol"}, is_taken)) return false;
    if (!create_file(stem + ".in", failure.generated.input)) return false;
    // An input that is left alone would be a case with no answer.
    try {
        if (!failure.answer || create_file(stem + ".out", *failure.answer)) return true;
    } catch (const Error&) {
        fs::remove(stem + ".in");
        throw;
    }
    fs::remove(stem + ".in");
    return false;
}

}  // namespace

std::optional<CaseKeeper> CaseKeeper::for_options(const StressOptions& options) {
    if (options.save) {
        make_writable_folder(*options.save);
        return CaseKeeper{*options.save};
    }
    if (!names_a_solution(options.problem) || !options.settings.cases.paths.empty()) {
        return std::nullopt;
    }
    const OwnCases own = cases_of_solution(options.problem);
    if (!own.empty()) return CaseKeeper{own.folder, own.prefix, options.problem};
    const fs::path namesake = fs::path(options.problem).replace_extension();
    if (!is_file(namesake)) return CaseKeeper{namesake, "", options.problem};
    return CaseKeeper{"." / namesake.parent_path(), namesake.filename().native() + '_',
                      options.problem};
}

std::string CaseKeeper::keep(const StressCase& failure) const {
    make_writable_folder(folder);
    const std::string& input = failure.generated.input;
    for (int number = 1;; ++number) {
        const std::string stem =
            (folder / format("{}stress-{}", prefix, number)).lexically_normal();
        if (!source.empty() && read_start(stem + ".in", input.size() + 1) == input &&
            (!failure.answer ||
             read_start(stem + ".out", failure.answer->size() + 1) == *failure.answer)) {
            return format("It is among the cases already, as {}.in", stem);
        }
        if (!create_case(stem, failure)) continue;
        return format("Saved as {}.in{}{}", stem, failure.answer ? ", with its answer" : "",
                      source.empty() ? "" : format("; tasks test {} now has it", source));
    }
}

}  // namespace host
