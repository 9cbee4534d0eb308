#include "plugin/plugin.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/names.hpp"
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

template <class Item>
std::vector<Item> read_list(const Item* const* list) {
    std::vector<Item> items;
    for (; list && *list; ++list) items.push_back(at_our_size(*list));
    return items;
}

template <class Item>
void check_named(const std::vector<Item>& items, tasks_function Item::* function,
                 std::string_view kind) {
    std::set<std::string_view> names;
    for (const Item& item : items) {
        if (!item.name || !*item.name) throw Error("its {} {} has no name", kind, names.size() + 1);
        if (!(item.*function)) throw Error("its {} '{}' has no function", kind, item.name);
        if (!names.insert(item.name).second) throw Error("it has two {}s '{}'", kind, item.name);
    }
}

}  // namespace

Plugin::Plugin(const PluginFile& file) : file_(file) {
    try {
        abi_ = load(file.path);
        solvers_ = read_list(abi_.solvers);
        commands_ = read_list(abi_.commands);
        check_declaration(file.id);
    } catch (const Error& error) {
        throw Error("cannot load {}: {}", file.path.native(), error.what());
    }
}

void Plugin::check_declaration(const std::string& expected_id) const {
    constexpr std::uint64_t most_memory_mib = 1 << 20;
    const std::string_view id = or_empty(abi_.id);
    if (id.empty()) throw Error("it has no id");
    if (!is_valid_id(id)) throw Error("its id is '{}', but {}", id, id_rule);
    if (!expected_id.empty() && id != expected_id) {
        throw Error("its id is '{0}', unlike its file name; rename it to {0}.so", id);
    }
    if (solvers_.empty()) throw Error("it has no solver");
    check_named(solvers_, &tasks_solver::solve, "solver");
    check_named(commands_, &tasks_command::run, "command");
    const std::string_view reference = or_empty(abi_.reference);
    if (!reference.empty() && std::ranges::count(solvers_, reference, &tasks_solver::name) == 0) {
        throw Error("its reference, '{}', is not one of its solvers", reference);
    }
    if (abi_.generate && abi_.min_size > abi_.max_size) {
        throw Error("its generator's sizes run backwards, from {} to {}", abi_.min_size,
                    abi_.max_size);
    }
    if (abi_.memory_limit_mib > most_memory_mib) {
        throw Error("its memory limit is {} MiB; give it in MiB, not bytes", abi_.memory_limit_mib);
    }
    for (const auto& sample : samples()) {
        for (const auto& [data, size] : {sample.input, sample.answer}) {
            if (!data && size > 0) throw Error("one of its samples has a length but null text");
        }
    }
}

const tasks_solver& Plugin::solver(const std::string& name) const {
    return name.empty() ? solvers_.front() : find_named(solvers_, name, abi_.id, "solver");
}

const tasks_command& Plugin::command(const std::string& name) const {
    return find_named(commands_, name, abi_.id, "command");
}

std::vector<tasks_sample> Plugin::samples() const { return read_list(abi_.samples); }

}  // namespace host
