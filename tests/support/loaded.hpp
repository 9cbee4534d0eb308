// A bundled plugin, called in the test's own process: quick enough for thousands of inputs.
#pragma once

#include <doctest/doctest.h>

#include "base/text/format.hpp"
#include "places.hpp"
#include "plugin/call.hpp"
#include "plugin/plugin.hpp"

inline host::PluginFile bundled(const std::string& id) {
    return {host::format("{}/plugins/{}.so", places::build, id), id};
}

class Loaded {
public:
    explicit Loaded(const std::string& id) : plugin_(bundled(id)) {}

    [[nodiscard]] const host::Plugin& plugin() const { return plugin_; }

    /// The answer, or "refused at OFFSET: MESSAGE".
    [[nodiscard]] std::string solve(const std::string& solver, const std::string& input) const {
        return call(plugin_.solver(solver).solve, plugin_.solver(solver).context, input).answer;
    }

    /// Empty if the input is valid.
    [[nodiscard]] std::string validate(const std::string& input) const {
        return call(plugin_.abi().validate, plugin_.abi().context, input).answer;
    }

    [[nodiscard]] host::Explanation explain(const std::string& input) const {
        return call(plugin_.abi().explain, plugin_.abi().context, input);
    }

    [[nodiscard]] std::string generate(host::GeneratorCall recipe) const {
        return call(plugin_.abi().generate, plugin_.abi().context, "", recipe).answer;
    }

    /// Inputs of every size up to `largest`, the same in every run.
    [[nodiscard]] std::vector<std::string> inputs(std::size_t count, std::uint64_t largest) const {
        const host::Schedule schedule{1, {{plugin_.abi().min_size, largest}}};
        std::vector<std::string> texts;
        while (texts.size() < count) texts.push_back(generate(schedule.at(texts.size())));
        return texts;
    }

private:
    static host::Explanation call(tasks_function function, const void* context,
                                  const std::string& input, host::GeneratorCall recipe = {}) {
        host::JobState state;
        std::string answer;
        host::Call call(state, answer);
        call.input = host::lend(input);
        call.draws = host::DrawSource(recipe);
        call.input_size = recipe.size;
        const tasks_status status = call.invoke(function, context);
        REQUIRE_MESSAGE(status != TASKS_FAILED, state.said());
        if (status == TASKS_REFUSED) {
            answer = host::format("refused at {}: {}", state.offset.value_or(0), state.said());
        }
        return {std::move(call.pictures), answer};
    }

    host::Plugin plugin_;
};
