#include "stress/save.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files/write_file.hpp"

namespace host {

void prepare_save_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error("cannot save in {}: {}", folder.native(), error.message());
    if (access(folder.c_str(), W_OK) != 0) throw_errno("save in", folder.native());
}

fs::path save_case(const fs::path& folder, const StressCase& failure) {
    for (int number = 1;; ++number) {
        const auto file = [&](std::string_view ending) {
            return folder / format("stress-{}.{}", number, ending);
        };
        const auto is_taken = [&](std::string_view ending) { return fs::exists(file(ending)); };
        if (std::ranges::any_of(Words{"out", "ans", "ok", "sol"}, is_taken)) continue;
        if (!create_file(file("in"), failure.generated.input)) continue;
        if (!failure.reference) return file("in");
        // An input that is left alone would be a case with no answer.
        try {
            if (create_file(file("out"), failure.answer)) return file("in");
        } catch (const Error&) {
            fs::remove(file("in"));
            throw;
        }
        fs::remove(file("in"));
    }
}

}  // namespace host
