#include "export/draft.hpp"

#include <fcntl.h>

#include <cstdio>
#include <set>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/text/hash.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

constexpr auto inventory_file = "tasks-export.txt";
constexpr auto inventory_heading =
    "The files that tasks export wrote. It replaces this package only while they are unchanged.\n";

fs::path nearest_folder_above(const fs::path& path) {
    fs::path folder = fs::absolute(path).parent_path();
    for (std::error_code unknown; !fs::exists(folder, unknown);) folder = folder.parent_path();
    return folder;
}

/// A line for each file, hidden ones too, with its hash.
std::map<std::string, std::string> inventory_of(const fs::path& folder) {
    std::map<std::string, std::string> lines;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder);
        if (name == inventory_file || (entry.is_directory() && !entry.is_symlink())) continue;
        lines[name] = format("{} {}\n", is_file(entry) ? hash_of(read_file(entry)) : "", name);
    }
    return lines;
}

}  // namespace

std::string as_package_name(std::string name) {
    const auto is_stray = [](char c) {
        return (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9') && c != '.' &&
               c != '-';
    };
    std::ranges::replace_if(name, is_stray, '_');
    if (name.find_first_of(".-") == 0) name[0] = '_';
    return name;
}

Draft::Draft(const fs::path& destination, Form form, PackageReader& reader)
    : destination_(destination.has_filename() ? destination : destination.parent_path()),
      form_(form),
      reader_(reader),
      scratch_(".tasks-", nearest_folder_above(destination_)) {
    require_replaceable();
}

void Draft::require_replaceable() const {
    const auto status = fs::symlink_status(destination_);
    if (!fs::exists(status)) return;
    const bool has_the_form =
        form_ == Form::zip ? fs::is_regular_file(status) : fs::is_directory(status);
    const fs::path earlier =
        has_the_form && form_ == Form::zip ? reader_.unpack(destination_) : destination_;
    if (!has_the_form || !is_file(earlier / inventory_file)) {
        throw Error(
            "{} exists already, and is no earlier export; choose another name, or move it away",
            destination_.native());
    }
    const std::string written = read_file(earlier / inventory_file);
    for (const auto& [name, line] : inventory_of(earlier)) {
        if (mentions(written, '\n' + line)) continue;
        throw Error(
            "{} was changed or added by hand in {}, which is therefore not replaced; move that "
            "file into the project, or choose another name",
            name, destination_.native());
    }
}

void Draft::add(const fs::path& name, std::string text) const {
    if (!text.empty() && !text.ends_with('\n') && is_text(text)) text += '\n';
    fs::create_directories((folder_ / name).parent_path());
    if (!create_file(folder_ / name, text, Durability::none)) {
        throw Error("two files would both be {}", (destination_ / name).native());
    }
}

void Draft::add_link(const fs::path& name, const fs::path& target) const {
    fs::create_directories((folder_ / name).parent_path());
    std::error_code no_links;
    fs::create_symlink(target.lexically_relative(name.parent_path()), folder_ / name, no_links);
    if (no_links) fs::copy_file(folder_ / target, folder_ / name);
}

void Draft::add_copy(const fs::path& name, const fs::path& original) const {
    if (const std::string last = name.filename(); as_package_name(last) != last) {
        throw Error("rename {}: in a package, a name has only letters, digits, '_', '.' and '-'",
                    original.native());
    }
    if (is_file(original)) {
        const std::string bytes = read_file(original);
        add(name, is_text(bytes) && name.extension() != ".pdf" ? normalised(bytes) : bytes);
        if (is_executable(original)) {
            fs::permissions(folder_ / name, fs::perms::owner_exec, fs::perm_options::add);
        }
        return;
    }
    for (const fs::path& entry : visible_entries(original)) {
        if (!is_left_by_a_tool(entry)) add_copy(name / entry.filename(), entry);
    }
}

void Draft::publish() const {
    std::string inventory = inventory_heading;
    for (const auto& [name, line] : inventory_of(folder_)) inventory += line;
    add(inventory_file, inventory);
    const fs::path made = form_ == Form::zip ? scratch_.path() / "draft.zip" : folder_;
    if (form_ == Form::zip) reader_.pack(folder_, made);
    fs::create_directories(fs::absolute(destination_).parent_path());
    require_replaceable();  // minutes may have passed
    // The earlier export goes into the scratch folder, from which it returns if the new one cannot
    // come.
    const fs::path earlier = scratch_.path() / "earlier";
    std::error_code none;
    fs::rename(destination_, earlier, none);
    if (std::rename(made.c_str(), destination_.c_str()) == 0) return;
    const int cause = errno;
    fs::rename(earlier, destination_, none);
    errno = cause;
    throw_errno("create", destination_.native());
}

}  // namespace host
