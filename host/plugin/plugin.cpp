#include "plugin/plugin.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "model/names.hpp"
#include "plugin/declaration.hpp"
#include "plugin/elf.hpp"

namespace host {
namespace {

const tasks_plugin* open_entry(const fs::path& path) {
    require_whole_library(path);
    try {
        // Never unloaded: its exit handlers and threads may outlast any owner.
        const auto mode = static_cast<boost::dll::load_mode::type>(RTLD_NOW | RTLD_NODELETE);
        const boost::dll::shared_library library(path, mode);
        if (!library.has(entry_symbol.data())) {
            throw Error("it does not export {}; declare the plugin with TASKS_PLUGIN",
                        entry_symbol);
        }
        return library.get<decltype(tasks_plugin_entry)>(entry_symbol.data())();
    } catch (const std::system_error& error) {
        // Boost puts its own words around the loader's reason, and a made-up errno after it.
        std::string_view reason = error.what();
        for (const std::string& lead :
             {std::string("(dlerror system message: "), path.native() + ": "}) {
            const auto start = reason.find(lead);
            if (start != std::string::npos) reason.remove_prefix(start + lead.size());
        }
        throw Error("{}", reason.substr(0, reason.rfind("): ")));
    }
}

tasks_plugin load(const fs::path& path) {
    const tasks_plugin* const entry = open_entry(path);
    if (!entry) throw Error("its entry returned null");
    const tasks_plugin abi = at_our_size(entry);
    if (abi.size < offsetof(tasks_plugin, id)) {
        throw Error("its size field is {}; set it to sizeof(tasks_plugin)", abi.size);
    }
    if (abi.abi_version != TASKS_ABI_VERSION) {
        throw Error("it has ABI version {} and this tasks has {}; rebuild it or upgrade tasks",
                    abi.abi_version, TASKS_ABI_VERSION);
    }
    return abi;
}

std::vector<tasks_generator> read_generators(const tasks_plugin& abi) {
    auto generators = read_list(abi.generators);
    if (!abi.generate) return generators;
    generators.insert(generators.begin(), {sizeof(tasks_generator), "random", abi.generate,
                                           abi.min_size, abi.max_size, abi.context});
    return generators;
}

}  // namespace

Plugin::Plugin(const PluginFile& file) : file_(file) {
    try {
        abi_ = load(file.path);
        solvers_ = read_list(abi_.solvers);
        commands_ = read_list(abi_.commands);
        generators_ = read_generators(abi_);
        check_declaration(*this);
    } catch (const Error& error) {
        throw Error("cannot load {}: {}", file.name(), error.what());
    }
}

const tasks_solver& Plugin::solver(const std::string& name) const {
    return name.empty() ? solvers_.front() : find_named(solvers_, name, abi_.id, "solver");
}

const tasks_generator& Plugin::generator(const std::string& name) const {
    if (name.empty() && !generators_.empty()) return generators_.front();
    return find_named(generators_, name, abi_.id, "generator");
}

const tasks_command& Plugin::command(const std::string& name) const {
    return find_named(commands_, name, abi_.id, "command");
}

std::vector<tasks_sample> Plugin::samples() const { return read_list(abi_.samples); }

}  // namespace host
