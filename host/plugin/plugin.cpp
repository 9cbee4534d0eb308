#include "plugin/plugin.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "model/names.hpp"
#include "model/solution.hpp"
#include "plugin/elf.hpp"

namespace host {
namespace {

template <class Item, class Required>
void check_named(const std::vector<Item>& items, Required Item::* required, std::string_view kind,
                 std::string_view part = "function") {
    std::set<std::string_view> names;
    for (const Item& item : items) {
        if (!item.name || !*item.name) throw Error("its {} {} has no name", kind, names.size() + 1);
        if (!(item.*required)) throw Error("its {} '{}' has no {}", kind, item.name, part);
        if (!names.insert(item.name).second) throw Error("it has two {}s '{}'", kind, item.name);
    }
}

void check_id(const Plugin& plugin) {
    const std::string_view id = or_empty(plugin.abi().id);
    if (id.empty()) throw Error("it has no id");
    if (!is_valid_id(id)) throw Error("its id is '{}', but {}", id, id_rule);
    if (!plugin.file().id.empty() && id != plugin.file().id) {
        throw Error("its id is '{0}', unlike its file name; rename it to {0}.so", id);
    }
}

/// These names become those of cases and of files.
void check_plain(std::string_view name, std::string_view kind) {
    if (is_valid_id(name) && !name.starts_with('-')) return;
    throw Error("its {} '{}' needs a name of lower-case letters, digits, '-' and '_'", kind, name);
}

void check_solvers(const Plugin& plugin) {
    if (plugin.solvers().empty()) throw Error("it has no solver");
    check_named(plugin.solvers(), &tasks_solver::solve, "solver");
    const std::string_view reference = or_empty(plugin.abi().reference);
    if (!reference.empty() &&
        std::ranges::count(plugin.solvers(), reference, &tasks_solver::name) == 0) {
        throw Error("its reference, '{}', is not one of its solvers", reference);
    }
}

void check_generators(const Plugin& plugin) {
    check_named(plugin.generators(), &tasks_generator::generate, "generator");
    for (const tasks_generator& generator : plugin.generators()) {
        check_plain(generator.name, "generator");
        if (generator.min_size > generator.max_size) {
            throw Error("the sizes of its generator '{}' run backwards, from {} to {}",
                        generator.name, generator.min_size, generator.max_size);
        }
    }
}

void check_planned_cases(const Plugin& plugin, const tasks_group& group, const tasks_cases& cases) {
    if (!cases.generator || !*cases.generator || cases.count == 0) {
        throw Error("its group '{}' has an entry with no generator or no cases", group.name);
    }
    const tasks_generator& generator = plugin.generator(cases.generator);
    if (cases.input_size < generator.min_size || cases.input_size > generator.max_size) {
        throw Error("its group '{}' asks '{}' for size {}, and that makes sizes {} to {}",
                    group.name, generator.name, cases.input_size, generator.min_size,
                    generator.max_size);
    }
    const auto handles_it = [&](const tasks_solver& solver) {
        return Claims{solver.max_size}.handles(cases.input_size);
    };
    if (std::ranges::none_of(plugin.solvers(), handles_it)) {
        throw Error("its group '{}' has size {}, which no solver handles", group.name,
                    cases.input_size);
    }
}

void check_plan(const Plugin& plugin) {
    constexpr std::uint64_t most_cases = 10'000;
    const auto groups = read_list(plugin.abi().plan);
    check_named(groups, &tasks_group::cases, "group", "cases");
    std::uint64_t total = 0;
    Words earlier;
    for (const tasks_group& group : groups) {
        check_plain(group.name, "group");
        if (group.name == std::string_view("sample")) {
            throw Error("its group 'sample' has the name of the samples; choose another");
        }
        if (!std::isfinite(group.points) || group.points < 0) {
            throw Error("its group '{}' is worth {} points", group.name, group.points);
        }
        for (const auto* name = group.includes; name && *name; ++name) {
            if (std::ranges::count(earlier, *name) > 0) continue;
            throw Error("its group '{}' includes '{}', which is no earlier group", group.name,
                        *name);
        }
        earlier.emplace_back(group.name);
        for (const tasks_cases& cases : read_list(group.cases)) {
            check_planned_cases(plugin, group, cases);
            total += std::min(cases.count, most_cases + 1);
        }
    }
    if (total > most_cases) throw Error("its plan has more than {} cases", with_commas(most_cases));
}

void check_judging(const tasks_plugin& abi) {
    constexpr std::uint64_t most_memory_mib = 1 << 20;
    if (abi.memory_limit_mib > most_memory_mib) {
        throw Error("its memory limit is {} MiB; give it in MiB, not bytes", abi.memory_limit_mib);
    }
    if (std::isnan(abi.tolerance) || abi.tolerance < 0 || abi.tolerance >= 1) {
        throw Error("its tolerance is {}; give the error that is allowed, such as 1e-6",
                    abi.tolerance);
    }
    if ((abi.tolerance > 0) + (abi.check != nullptr) + (abi.interact != nullptr) > 1) {
        throw Error("a tolerance, a checker and an interactor each give the verdict; declare one");
    }
}

/// Throws for the first fault, in words that follow "cannot load FILE: ".
void check_declaration(const Plugin& plugin) {
    check_id(plugin);
    check_solvers(plugin);
    check_named(plugin.commands(), &tasks_command::run, "command");
    check_generators(plugin);
    check_plan(plugin);
    check_judging(plugin.abi());
    for (const auto& sample : plugin.samples()) {
        for (const auto& [data, size] : {sample.input, sample.answer}) {
            if (!data && size > 0) throw Error("one of its samples has a length but null text");
        }
    }
}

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
