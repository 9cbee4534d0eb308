#include "judge/fingerprint.hpp"

#include "base/hash.hpp"
#include "base/read_file.hpp"
#include "toolchain/source_set.hpp"

namespace host {

std::string fingerprint_of(const Program& program) {
    const auto* const command = std::get_if<CommandLine>(&program);
    if (!command) return "";
    std::string facts;
    for (const auto& word : command->words) facts += fs::path(word).filename().native() + '\n';
    for (const StampedFile& code : command->code) {
        const std::vector<fs::path> alone{code.path};
        for (const auto& file : fs::is_directory(code.path) ? files_under(code.path) : alone) {
            facts += hash_of(read_file(file));
        }
    }
    return hash_of(facts);
}

}  // namespace host
