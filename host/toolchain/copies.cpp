#include "toolchain/copies.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/text/hash.hpp"

namespace host {

void Copies::add(const fs::path& name, std::string bytes, bool is_executable) {
    const fs::path plain = name.lexically_normal();
    if (plain.is_absolute() || plain.empty() || *plain.begin() == "..") {
        throw Error("{} lies outside the program's folder", name.native());
    }
    if (bytes.find('\0') == std::string::npos) {
        bytes = normalised(std::move(bytes));
        for (const auto& [placeholder, value] : constants_) {
            bytes = replace_all(bytes, placeholder, value);
        }
    }
    files_[plain] = {std::move(bytes), is_executable};
}

bool Copies::could_hide(const std::string& path) const {
    return std::ranges::any_of(files_, [&](const auto& file) {
        return path.ends_with('/' + fs::path(file.first).filename().native());
    });
}

std::string Copies::fingerprint() const {
    std::string lines;
    for (const auto& [name, file] : files_) {
        lines += format("{} {} {}\n", hash_of(file.bytes), file.is_executable, name);
    }
    return lines;
}

void Copies::write(const fs::path& folder) const {
    for (const auto& [name, file] : files_) {
        fs::create_directories((folder / name).parent_path());
        create_file(folder / name, file.bytes, Durability::none);
        if (file.is_executable) fs::permissions(folder / name, fs::perms::owner_all);
    }
}

}  // namespace host
