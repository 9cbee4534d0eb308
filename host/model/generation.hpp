// The programs that make and validate a problem's inputs. `Form` is as in model/judging.hpp.
#pragma once

#include <algorithm>

#include "model/case.hpp"
#include "model/judging.hpp"
#include "model/names.hpp"
#include "model/schedule.hpp"

namespace host {

template <class Form>
struct GeneratorOf {
    std::string name;  ///< a plugin's, or a command as typed
    Form program;
    SizeRange sizes;

    [[nodiscard]] bool takes_size() const {
        return is_plugin(program) || name.find("{size}") != std::string::npos;
    }

    /// They follow its name, as in `tree deep 3`. What they fix, no draw can make smaller.
    [[nodiscard]] bool has_plans_arguments() const {
        return is_plugin(program) && name.find(' ') != std::string::npos;
    }

    /// The host draws its inputs, within the bounds that the plugin reads.
    [[nodiscard]] bool is_drawn() const {
        return is_plugin(program) && std::get<PluginFunction>(program).drawn_shape;
    }

    /// The one that a plugin gives no name, and that messages need not name either.
    [[nodiscard]] bool is_unnamed() const {
        return is_plugin(program) && std::get<PluginFunction>(program).name.empty();
    }
};

/// testlib's reads standard input and exits 0, and Kattis's exits 42. CMS's gets the input's file
/// name as its first argument, and exits 0.
template <class Form>
struct ValidatorOf {
    std::string name;
    std::optional<Form> program;  ///< none for a kind that cannot be run, such as a .ctd file
    Protocol protocol = Protocol::testlib;
    bool accepts_either_way = false;  ///< with exit code 0 or 42
};

using Generator = GeneratorOf<Code>;
using Validator = ValidatorOf<Code>;

struct PlannedCases {
    std::string generator;
    std::uint64_t size = 0;
    std::uint64_t count = 0;
};

/// A plugin's plan is a list of these: the cases that it asks to have generated, and their worth.
struct PlannedGroup {
    std::string name;
    double points = 0;
    std::vector<PlannedCases> cases{};
    Words includes{};               ///< earlier groups, whose cases count in this one too
    std::vector<Case> own_cases{};  ///< those in a project's tests/
};

struct Generation {
    std::vector<Generator> generators;  ///< the first is the default
    std::string size_means;
    std::vector<PlannedGroup> plan;
    std::vector<Validator> validators;
};

/// Throws unless there is a generator, and some generator makes the `size`, if one is given.
template <class Form>
void require_generator(const std::vector<GeneratorOf<Form>>& generators, std::string_view id,
                       std::optional<std::uint64_t> size = std::nullopt) {
    if (generators.empty()) throw Error("{} has no generator", id);
    const auto makes_it = [&](const auto& each) { return each.sizes.contains(*size); };
    if (!size || std::ranges::any_of(generators, makes_it)) return;
    const auto& first = generators.front();
    throw Error("--size must be from {} to {} for {}, found {}", first.sizes.min, first.sizes.max,
                first.is_unnamed() ? id : first.name, *size);
}

}  // namespace host
