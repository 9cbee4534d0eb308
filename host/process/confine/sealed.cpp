#include "process/confine/sealed.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

/// Not all of /usr: people work in /usr/src and /usr/local, above all in containers.
Words system_folders() {
    Words folders{"/dev", "/etc", "/proc", "/sys", "/nix", "/gnu", "/snap"};
    for (const std::string prefix : {"/", "/usr/", "/usr/local/"}) {
        for (const char* const name :
             {"bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include", "etc"}) {
            folders.push_back(prefix + name);
        }
    }
    return folders;
}

constexpr std::array library_variables{"LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONHOME", "NODE_PATH"};

bool is_for_a_toolchain(std::string_view name) {
    // Version managers choose a version by these, and Python finds the user's modules by HOME.
    const Words prefixes{"PYENV_", "ASDF_", "MISE_", "JENV_", "NODENV_", "VOLTA_"};
    return name == "PATH" || name == "HOME" || name == "JAVA_HOME" ||
           std::ranges::count(library_variables, name) > 0 ||
           std::ranges::any_of(prefixes,
                               [&](const auto& prefix) { return name.starts_with(prefix); });
}

/// The folder above bin/ may be the user's home, or hold a course, so it is not taken whole.
void add_installation(const fs::path& program, Words& folders) {
    const fs::path folder = program.parent_path();
    if (folder.filename() == "shims") return folders.push_back(folder.parent_path());
    const bool is_in_bin = folder.filename() == "bin";
    folders.push_back(is_in_bin ? folder : program);
    const Words parts{"conf", "jre", "release", "pyvenv.cfg", "Cellar"};
    for (const auto& entry : visible_entries(is_in_bin ? folder.parent_path() : folder)) {
        const std::string name = entry.filename();
        if (name.starts_with("lib") || std::ranges::count(parts, name) > 0) {
            folders.push_back(entry);
        }
    }
}

bool is_within_any(const fs::path& path, const Words& folders) {
    return std::ranges::any_of(folders,
                               [&](const auto& folder) { return is_within(path, folder); });
}

Words real_paths(const Words& paths) {
    Words real;
    for (const auto& path : paths) {
        std::error_code absent;
        if (const fs::path found = fs::canonical(path, absent); !absent) real.push_back(found);
    }
    return real;
}

Words library_folders() {
    Words folders;
    for (const char* const variable : library_variables) {
        for (const auto folder : split(or_empty(std::getenv(variable)), ':')) {
            if (folder.starts_with('/')) folders.emplace_back(folder);
        }
    }
    // Where `pip install --user` puts modules.
    if (const char* const home = std::getenv("HOME")) {
        folders.push_back(fs::path(home) / ".local/lib");
    }
    return folders;
}

Words variable_names() {
    Words names;
    for (char** setting = environ; *setting; ++setting) {
        names.emplace_back(split(*setting, '=').front());
    }
    return names;
}

}  // namespace

Words installation_of(const fs::path& program) {
    constexpr int most_links = 16;
    Words folders;
    fs::path path = program;
    // A virtual environment's interpreter is a link to another installation, and needs both.
    for (int links = 0; links < most_links && !path.empty(); ++links) {
        if (!is_within_any(path, system_folders())) add_installation(path, folders);
        std::error_code no_link;
        const fs::path target = fs::read_symlink(path, no_link);
        path = no_link ? fs::path() : fs::canonical(path.parent_path()) / target;
        path = path.lexically_normal();
    }
    return folders;
}

Words toolchain_of(const CommandLine& command) {
    Words paths = library_folders();
    if (!is_within(command.words.front(), command.code.front().path)) {
        paths = paths + installation_of(command.words.front());
    }
    for (const std::string_view word : command.words | std::views::drop(1)) {
        // As in `-cp /a.jar:/b.jar`, or `--table=/data.txt`.
        for (const auto part : split(word.substr(word.find('=') + 1), ':')) {
            if (part.starts_with('/')) paths.emplace_back(part);
        }
    }
    if (command.links) {
        for (const Link& link : *command.links) paths.push_back(link.target);
    }
    return paths;
}

Words toolchain_of_executable(const fs::path& file) {
    Words paths = library_folders();
    if (const std::string start = read_start(file, 256); start.starts_with("#!")) {
        // As in `#!/usr/bin/env python3`, any word of the line may name a program.
        for (const auto word :
             split(std::string_view(start).substr(2, start.find('\n') - 2), ' ')) {
            if (const auto program = find_on_path(std::string(word))) {
                paths = paths + installation_of(*program);
            }
        }
    }
    for (const auto& neighbour : visible_entries(file.parent_path())) {
        const std::string name = neighbour.filename();
        if (name.starts_with("lib") && mentions(name, ".so")) paths.push_back(neighbour);
    }
    return paths;
}

Words readable_when_sealed(const Words& readable, const Words& toolchain) {
    const Words wanted = real_paths(system_folders() + toolchain);
    Words both;
    std::ranges::copy_if(wanted, std::back_inserter(both),
                         [&](const auto& path) { return is_within_any(path, readable); });
    std::ranges::copy_if(readable, std::back_inserter(both),
                         [&](const auto& path) { return is_within_any(path, wanted); });
    return both;
}

std::string runnable_path(const Words& readable) {
    Words kept;
    for (const auto folder : split(or_empty(std::getenv("PATH")), ':')) {
        const Words real = real_paths({std::string(folder)});
        if (!real.empty() && is_within_any(real.front(), readable)) kept.emplace_back(folder);
    }
    return kept.empty() ? "/usr/bin:/bin" : join(kept, ":");
}

void seal_environment(bool is_debug) {
    for (const auto& name : variable_names()) {
        if (!is_for_a_toolchain(name)) unsetenv(name.c_str());
    }
    for (const auto& name : is_debug ? Words{"LOCAL", "DEBUG"} : Words{"ONLINE_JUDGE"}) {
        setenv(name.c_str(), "1", 1);
    }
    setenv("TZ", "UTC0", 1);
}

void use_neutral_locale() {
    for (const auto& name : variable_names()) {
        if (name.starts_with("LC_") || name == "LANGUAGE") unsetenv(name.c_str());
    }
    setenv("LANG", "C.UTF-8", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
}

}  // namespace host
