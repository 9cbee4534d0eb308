#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/shell_words.hpp"
#include "base/text/format.hpp"
#include "places.hpp"

namespace fs = host::fs;

namespace {

constexpr auto helpers = R"sh(
plugin() {
    local fixture=$1 name
    (($# == 1)) || shift
    for name; do install -D "$FIXTURES/$fixture.so" "$HOME/.local/share/tasks/plugins/$name.so"; done
}
eventually() { for _ in {1..3000}; do "$@" > /dev/null && return; sleep 0.01; done; return 1; }
await() { eventually test -e "$1"; }
as_user() {
    if ((EUID != 0)); then "$@"; return; fi
    # The checkout may be closed to other users, so they get a copy of what was built.
    local root=${SANDBOX:?} part
    local copy=$root/build
    for part in host host/packages plugins tests/fixtures; do
        [[ -d $copy/$part ]] && continue
        install -d "$copy/$part"
        find "$BUILD/$part" -maxdepth 1 -type f \( -executable -o -name uninstalled-sdk \) \
            -exec install -t "$copy/$part" {} +
    done
    chmod 711 "$root"
    chown -hR 65534:65534 "$root"/{work,home,tmp,out,err}
    # Unlike setpriv itself, env looks the command up with no rights left.
    setpriv --reuid 65534 --regid 65534 --clear-groups env BUILD="$copy" \
        FIXTURES="$copy/tests/fixtures" PATH="${PATH//"$BUILD/"/$copy/}" "${@//"$BUILD/"/$copy/}"
}
)sh";

std::vector<std::string> processes_with(const std::string& variable) {
    std::vector<std::string> found;
    for (const auto& entry : fs::directory_iterator("/proc")) {
        std::ifstream environment(entry.path() / "environ");
        for (std::string item; std::getline(environment, item, '\0');) {
            if (item == variable) found.push_back(entry.path());
        }
    }
    return found;
}

}  // namespace

Sandbox::Sandbox() {
    for (const auto* name : {"work", "home", "tmp"}) fs::create_directory(root_.path() / name);
}

Ran Sandbox::run(const std::string& script) const {
    const fs::path& root = root_.path();
    host::write_file(root / "script", helpers + script);
    const auto command = host::format(
        "cd {0}/work && RUSTUP_HOME=${{RUSTUP_HOME:-$HOME/.rustup}} && export RUSTUP_HOME && "
        "exec env --default-signal=HUP -u XDG_DATA_HOME -u XDG_CACHE_HOME -u XDG_CONFIG_HOME "
        "-u TASKS_PLUGIN_PATH -u NO_COLOR -u COLUMNS TERM=xterm LC_ALL=C.UTF-8 "
        "SANDBOX={0} HOME={0}/home TMPDIR={0}/tmp SOURCE={1} BUILD={2} FIXTURES={2}/tests/fixtures "
        "PATH={2}/host:{2}/tests/fixtures:\"$PATH\" bash {0}/script </dev/null >{0}/out 2>{0}/err",
        host::shell_quote(root.native()), host::shell_quote(places::source),
        host::shell_quote(places::build));
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            host::read_file(root / "out"), host::read_file(root / "err")};
}

fs::path Sandbox::path(const std::string& name) const { return root_.path() / "work" / name; }

void Sandbox::write(const std::string& name, std::string_view text) const {
    fs::create_directories(path(name).parent_path());
    host::write_file(path(name), text);
}

std::string Sandbox::read(const std::string& name) const { return host::read_file(path(name)); }

std::vector<std::string> Sandbox::leftovers() const {
    std::vector<std::string> found;
    for (int attempt = 0; attempt < 200; ++attempt) {
        found = processes_with("HOME=" + (root_.path() / "home").native());
        for (const auto& entry : fs::directory_iterator(root_.path() / "tmp")) {
            found.push_back(entry.path());
        }
        if (found.empty()) break;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return found;
}
