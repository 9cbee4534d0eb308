#include "conformance/checks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "plugin/elf.hpp"
#include "plugin/plugin.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

void skip_unless(bool applies, std::string_view why) {
    if (!applies) throw Inapplicable("{}", why);
}

void require_accepted(const Judgement& judgement, std::string_view who, std::string_view input) {
    if (judgement.accepted()) return;
    throw Failure("{} gets {} on {}: {}", who, name_of(judgement.verdict), input, judgement.detail);
}

/// Each with a word for its damage.
std::vector<std::pair<const char*, std::string>> damaged_forms(const std::string& input) {
    const auto with_numbers_as = [&](std::string_view replacement) {
        std::string text;
        for (const char c : input) {
            text += c >= '1' && c <= '9' ? replacement : std::string_view(&c, 1);
        }
        return text;
    };
    return {{"empty", ""},
            {"truncated", input.substr(0, input.size() / 2)},
            {"garbled", with_numbers_as("x")},
            {"garbled", with_numbers_as("-1")},
            {"garbled", with_numbers_as("99999999999")},
            {"garbled", std::string("\xFF\xFE\0\1", 4) + input}};
}

}  // namespace

ConformanceChecks::ConformanceChecks(Problem problem)
    : problem_(std::move(problem)), plugin_(*problem_) {
    for (const Case& sample : sample_cases(plugin_)) {
        inputs_.push_back({sample.name, sample.sample->input, std::nullopt});
    }
    if (plugin_.has_generator) generate_inputs();
}

void ConformanceChecks::exports_nothing_else() {
    auto symbols = exported_symbols(plugin_.file.path);
    std::erase(symbols, entry_symbol);
    if (symbols.empty()) return;
    throw Failure("it exports {}, such as {}", count_of(symbols.size(), "other symbol"),
                  shorten(symbols.front(), 60));
}

void ConformanceChecks::has_sound_metadata() {
    std::vector<std::string> texts{plugin_.title, plugin_.source, plugin_.statement,
                                   plugin_.size_means};
    const auto check_name = [&](const auto& item) {
        if (item.name.starts_with('-') || shell_quote(item.name) != item.name) {
            throw Failure("the name '{}' cannot be typed as it stands", item.name);
        }
        texts.push_back(item.summary);
    };
    std::ranges::for_each(plugin_.solvers, check_name);
    std::ranges::for_each(plugin_.commands, check_name);
    for (const auto& text : texts) {
        if (!is_text(text)) throw Failure("'{}' is not UTF-8", shorten(text, 40));
    }
    for (const auto& solver : plugin_.solvers) {
        if (plugin_.has_generator && !solver.handles(plugin_.sizes.min)) {
            throw Failure("{} handles no size that the generator makes", solver.name);
        }
    }
}

void ConformanceChecks::passes_samples() {
    skip_unless(!plugin_.samples.empty(), "it has no samples");
    for (const auto& solver : plugin_.solvers) {
        for (const Case& sample : sample_cases(plugin_)) {
            require_accepted(judge_.judge(solver_solution(problem_, solver.name), sample),
                             solver.name, sample.name);
        }
    }
}

void ConformanceChecks::inputs_validate() {
    skip_unless(plugin_.has_validator, "it has no validator");
    require_inputs();
    for (const Input& input : inputs_) {
        const RunResult outcome = judge_.ask(plugin_, job::Validate(), input.text);
        if (outcome.ending == RunStatus::refused) {
            throw Failure("{}", outcome.refusal(input.origin, input.text));
        }
        if (!outcome.ok()) {
            throw Failure("on {}, the validator {}", input.origin, outcome.predicate());
        }
    }
}

void ConformanceChecks::generator_repeats() {
    require_generator();
    if (!generator_fault_.empty()) throw Failure("{}", generator_fault_);
    judge_.runner().retire_workers();  // a seed taken while loading must show too
    for (const Input& input : inputs_) {
        if (input.recipe && generate(*input.recipe).text != input.text) {
            throw Failure("{} gave two different inputs", input.origin);
        }
    }
}

void ConformanceChecks::solvers_agree() {
    skip_unless(plugin_.solvers.size() > 1, "it has one solver");
    require_generator();
    require_inputs();
    for (const Input& input : inputs_) solvers_agree_on(input);
    if (!generator_fault_.empty()) return;

    // Disagreements are rarer than other flaws, so this rule looks further.
    const Schedule schedule{1, common_sizes()};
    const Stopwatch clock;
    for (std::uint64_t index = 0; index < 200 && clock.seconds() < 1; ++index) {
        solvers_agree_on(generate(schedule.at(index)));
    }
}

void ConformanceChecks::solvers_agree_on(const Input& input) {
    const SolverInfo& trusted = plugin_.solver(plugin_.reference);
    if (!input.suits(trusted)) return;
    const CaseText text{input.text, answer(trusted, input)};
    for (const auto& solver : plugin_.solvers) {
        if (&solver == &trusted || !input.suits(solver)) continue;
        const Solution solution = with_reference_limits(problem_, solver.name);
        require_accepted(judge_.assess(solution, judge_.attempt(solution, input.text), text),
                         solver.name, input.origin);
    }
}

void ConformanceChecks::meets_limits() {
    require_generator();
    skip_unless(generator_fault_.empty(), "its generator fails");
    const Solution solution = solver_solution(problem_, "");
    skip_unless(solution.name != plugin_.reference, "its default solver is the reference");
    if (!solution.handles(plugin_.sizes.max)) {
        throw Failure("{} stops short of size {}", solution.name, plugin_.sizes.max);
    }
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        const Input input = generate({seed, plugin_.sizes.max});
        const RunResult outcome = judge_.attempt(solution, input.text);
        if (!outcome.ok()) {
            require_accepted(judge_failure(solution, outcome, input.text), solution.name,
                             input.origin);
        }
    }
}

void ConformanceChecks::is_stateless() {
    skip_unless(plugin_.stateless, "it makes no such claim");
    require_inputs();
    for (const auto& solver : plugin_.solvers) solver_is_stateless(solver);
    if (!plugin_.has_generator || !generator_fault_.empty()) return;
    const SeedAndSize first{1, size_between(plugin_.sizes, 0.5)};
    const RunResult outcome = judge_.ask(plugin_, job::GenerateMany{first, 4, size_limit / 4, 1});
    if (!outcome.ok()) throw Failure("called again, the generator {}", outcome.predicate());
    SeedAndSize recipe = first;
    for (const auto& text : wire::decode<std::vector<std::string>>(outcome.output)) {
        if (normalised(text) != generate(recipe).text) {
            throw Failure("called again, the generator differs");
        }
        ++recipe.seed;
    }
}

void ConformanceChecks::checker_accepts_right_answers() {
    skip_unless(plugin_.has_checker, "it has no checker");
    require_inputs();
    const SolverInfo& trusted = plugin_.solver(plugin_.reference);
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        const Input& input = inputs_[i];
        if (!input.suits(trusted)) continue;
        const auto right = input.recipe ? answer(trusted, input) : plugin_.samples[i].answer;
        require_accepted(judge_.compare(problem_, input.text, right, right), "the right answer",
                         input.origin);
    }
}

void ConformanceChecks::survives_bad_input() {
    require_inputs();
    const auto forms = damaged_forms(inputs_.front().text);
    for (const auto& solver : plugin_.solvers) {
        const Solution solution =
            solver_solution(problem_, solver.name, {.time_s = 1, .memory_bytes = {}});
        for (const auto& [damage, text] : forms) {
            const RunResult outcome = judge_.attempt(solution, text);
            if (outcome.ok() || outcome.ending == RunStatus::refused) continue;
            throw Failure("on {} input, {} {}", damage, solver.name, outcome.predicate());
        }
    }
}

/// Those that every solver handles.
SizeRange ConformanceChecks::common_sizes() const {
    SizeRange common = plugin_.sizes;
    for (const auto& solver : plugin_.solvers) {
        if (!solver.handles(common.max)) common.max = std::max(common.min, solver.max_size);
    }
    return common;
}

/// Sizes rise to the largest, and more are tried where every solver can follow.
void ConformanceChecks::generate_inputs() {
    const SizeRange common = common_sizes();
    try {
        std::uint64_t seed = 0;
        for (const double fraction : {0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0}) {
            for (int again = fraction <= 0.6 ? 4 : 1; again > 0; --again) {
                inputs_.push_back(generate({++seed, size_between(common, fraction)}));
            }
        }
        if (common.max < plugin_.sizes.max) {
            inputs_.push_back(generate({++seed, plugin_.sizes.max}));
        }
    } catch (const Failure& failure) {
        generator_fault_ = failure.what();
    }
}

ConformanceChecks::Input ConformanceChecks::generate(SeedAndSize recipe) {
    const auto origin = format("--seed {} --size {}", recipe.seed, recipe.size);
    RunResult outcome = judge_.ask(plugin_, job::Generate{recipe.seed, recipe.size});
    if (!outcome.ok()) throw Failure("on {}, the generator {}", origin, outcome.predicate());
    return {origin, normalised(std::move(outcome.output)), recipe};
}

/// Speed has a rule of its own, and a slow solver should not fail the others too.
std::string ConformanceChecks::answer(const SolverInfo& solver, const Input& input) {
    RunResult outcome = judge_.attempt(with_reference_limits(problem_, solver.name), input.text);
    if (!outcome.ok()) {
        throw Failure("on {}, {} {}", input.origin, solver.name, outcome.predicate());
    }
    return std::move(outcome.output);
}

/// In one process, large inputs come before small ones as well as after them.
void ConformanceChecks::solver_is_stateless(const SolverInfo& solver) {
    std::vector<const Input*> chosen;
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        if (!inputs_[i].suits(solver) || (inputs_[i].recipe && i % 3 != 0)) continue;
        chosen.push_back(&inputs_[i]);
        texts.push_back(inputs_[i].text);
    }
    if (texts.empty()) return;
    const RunResult outcome =
        judge_.ask(plugin_, job::Loop{solver.name, 0, 2 * texts.size()}, wire::encode(texts));
    if (!outcome.ok()) throw Failure("called again, {} {}", solver.name, outcome.predicate());
    for (const auto& [index, output] : wire::decode<Looped>(outcome.output).answers) {
        const Input& input = *chosen.at(index);
        const auto fresh = answer(solver, input);
        if (output == fresh || judge_.compare(problem_, input.text, output, fresh).accepted()) {
            continue;
        }
        throw Failure("after other calls, {} answers {} differently", solver.name, input.origin);
    }
}

void ConformanceChecks::require_generator() const {
    skip_unless(plugin_.has_generator, "it has no generator");
}
void ConformanceChecks::require_inputs() const {
    skip_unless(!inputs_.empty(), "it has no sample or generated input");
}

}  // namespace host
