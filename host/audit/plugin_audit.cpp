#include "audit/plugin_audit.hpp"

#include <algorithm>

#include "base/shell_words.hpp"
#include "base/text/text.hpp"
#include "judge/read_case.hpp"
#include "plugin/elf.hpp"
#include "plugin/plugin.hpp"
#include "plugin/requests.hpp"
#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

/// Broken copies of an input, each with a word that says how it is broken.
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

Words names_of_solvers(const Problem& problem) {
    Words names;
    for (const Solution& each : problem.solutions) {
        if (is_plugin(each.program)) names.push_back(each.name);
    }
    return names;
}

}  // namespace

PluginAudit::PluginAudit(const Problem& described)
    : described_(described),
      problem_(prepare(described, {.solutions = {.solvers = names_of_solvers(described)}},
                       {Purpose::Solutions::all, Purpose::Cases::stored, /*judges=*/true},
                       workspace_)) {
    for (const Case& sample : problem_.cases) {
        inputs_.push_back({sample.name, read_case(sample, false), std::nullopt});
    }
    for (std::size_t i = 0; i < problem_.generators.size(); ++i) generate_inputs(i);
}

void PluginAudit::exports_nothing_else() {
    auto symbols = exported_symbols(described_.plugin()->path);
    std::erase(symbols, entry_symbol);
    if (symbols.empty()) return;
    throw Failure("it exports {}, such as {}", count_of(symbols.size(), "other symbol"),
                  shorten(symbols.front(), 60));
}

void PluginAudit::has_sound_metadata() {
    const Description& about = described_.about;
    Words texts{about.title, about.source, about.statement, described_.generation.size_means};
    const auto check_name = [&](const auto& item) {
        if (item.name.starts_with('-') || shell_quote(item.name) != item.name) {
            throw Failure("the name '{}' cannot be typed as it stands", item.name);
        }
        texts.push_back(item.summary);
    };
    for (const Solution& each : described_.solutions) {
        if (is_plugin(each.program)) check_name(each);
    }
    std::ranges::for_each(described_.commands, check_name);
    for (const auto& text : texts) {
        if (!is_text(text)) throw Failure("'{}' is not UTF-8", shorten(text, 40));
    }
    for (const PreparedSolution& solver : problem_.solutions) {
        if (!problem_.generators.empty() &&
            !solver.claims.handles(problem_.generators.front().sizes.min)) {
            throw Failure("{} handles no size that the generator makes", solver.name);
        }
    }
}

void PluginAudit::passes_samples() {
    skip_unless(!problem_.cases.empty(), "it has no samples");
    for (const PreparedSolution& solver : problem_.solutions) {
        for (const Case& sample : problem_.cases) {
            require_accepted(evaluator_.judge(solver, sample), solver.name, sample.name);
        }
    }
}

void PluginAudit::inputs_validate() { require_valid_inputs({}); }

void PluginAudit::inputs_are_strict() {
    try {
        inputs_validate();
    } catch (const Failure&) {
        throw Inapplicable("an input is not valid");
    }
    require_valid_inputs({.is_strict = true});
}

void PluginAudit::require_valid_inputs(const InputStandard& standard) {
    skip_unless(!problem_.validators.empty(), "it has no validator");
    require_inputs();
    for (const Input& input : inputs_) {
        if (const auto fault = maker_.find_fault(input.text, input.name, standard)) {
            throw Failure("{}", *fault);
        }
    }
}

void PluginAudit::generator_repeats() {
    require_generator();
    if (!generator_fault_.empty()) throw Failure("{}", generator_fault_);
    executor_.retire_workers();  // to catch a plugin that seeds itself as it loads
    for (const Input& input : inputs_) {
        if (input.origin && generate(*input.origin).text.input != input.text.input) {
            throw Failure("{} gave two different inputs", input.name);
        }
    }
}

void PluginAudit::solvers_agree() {
    skip_unless(problem_.solutions.size() > 1, "it has one solver");
    require_generator();
    require_inputs();
    for (const Input& input : inputs_) solvers_agree_on(input);
    if (!generator_fault_.empty()) return;

    // Disagreements are rarer than other flaws, so this rule looks further.
    Schedule schedule{1, {}};
    for (const PreparedGenerator& generator : problem_.generators) {
        schedule.sizes.push_back(common_sizes(generator));
    }
    const Stopwatch clock;
    for (std::uint64_t index = 0; index < 200 && clock.seconds() < 5; ++index) {
        solvers_agree_on(generate(schedule.at(index)));
    }
    solvers_agree_at_largest_sizes();
}

/// Overflow needs many items and large values at once, so these inputs favour edge values.
void PluginAudit::solvers_agree_at_largest_sizes() const {
    const Stopwatch clock;
    for (std::uint64_t seed = 1; seed <= 16 && clock.seconds() < 5; ++seed) {
        for (std::size_t i = 0; i < problem_.generators.size(); ++i) {
            const SizeRange sizes = problem_.generators[i].sizes;
            std::vector<std::uint64_t> largest;
            largest.reserve(problem_.solutions.size());
            for (const PreparedSolution& solver : problem_.solutions) {
                largest.push_back(solver.claims.largest_up_to(sizes.max));
            }
            // The largest that two solvers handle.
            std::ranges::sort(largest, std::greater());
            if (largest[1] >= sizes.min) {
                solvers_agree_on(generate({seed, largest[1], i, true}));
            }
        }
    }
}

void PluginAudit::solvers_agree_on(const Input& input) const {
    const PreparedSolution* const trusted = trusted_solver(input);
    if (!trusted) return;
    const CaseText text = problem_.judging.interactor ? input.text : answered_by(*trusted, input);
    for (const PreparedSolution& solver : problem_.solutions) {
        if ((solver.name == trusted->name && !problem_.judging.interactor) ||
            !input.suits(solver)) {
            continue;
        }
        require_accepted(evaluator_.evaluate(solver, text, problem_.helper_limits).judgement,
                         solver.name, input.name);
    }
}

void PluginAudit::meets_limits() {
    require_generator();
    skip_unless(generator_fault_.empty(), "its generator fails");
    const PreparedSolution& first = problem_.solutions.front();
    skip_unless(!first.claims.is_reference, "its default solver is the reference");
    for (std::size_t i = 0; i < problem_.generators.size(); ++i) {
        const SizeRange sizes = problem_.generators[i].sizes;
        if (!first.claims.handles(sizes.max)) {
            throw Failure("{} stops short of size {}", first.name, sizes.max);
        }
        for (const PreparedSolution& solver : problem_.solutions) {
            const std::uint64_t size = solver.claims.largest_up_to(sizes.max);
            const bool is_past_reference =
                !problem_.reference || !problem_.reference->claims.handles(size);
            if (size >= sizes.min && (&solver == &first || is_past_reference)) {
                meets_limits_at(solver, {1, size, i});
            }
        }
    }
}

void PluginAudit::meets_limits_at(const PreparedSolution& solver, GeneratorCall origin) const {
    for (; origin.seed <= 3; ++origin.seed) {
        const Input input = generate(origin);
        const auto [run, judgement] = evaluator_.evaluate(solver, input.text);
        if (run.ok() && !problem_.judging.interactor) continue;
        require_accepted(judgement, solver.name, input.name);
    }
}

void PluginAudit::stateless_claim_holds() {
    skip_unless(is_stateless(problem_.solutions.front().program), "it makes no such claim");
    require_inputs();
    // In a dialogue, each call has a process of its own.
    for (const PreparedSolution& solver : problem_.solutions) {
        if (!problem_.judging.interactor) solver_is_stateless(solver);
    }
    for (std::size_t i = 0; i < problem_.generators.size() && generator_fault_.empty(); ++i) {
        generator_is_stateless(i);
    }
}

void PluginAudit::survives_bad_input() {
    skip_unless(!problem_.judging.interactor, "its solvers hear only the interactor");
    require_inputs();
    const auto forms = damaged_forms(inputs_.front().text.input);
    for (const PreparedSolution& solver : problem_.solutions) {
        SolutionLimits limits = solver.limits;
        limits.values.cpu_s = 1;
        for (const auto& [damage, text] : forms) {
            const auto [run, judgement] = evaluator_.evaluate(solver, {text}, limits);
            if (run.ok() || judgement.verdict == Verdict::invalid) continue;
            throw Failure("on {} input, {} {}", damage, solver.name, run.predicate());
        }
    }
}

/// The generator's sizes that every solver handles.
SizeRange PluginAudit::common_sizes(const PreparedGenerator& generator) const {
    const auto [min, max] = generator.sizes;
    return {min, std::max(min, largest_common_size(problem_.solutions, max))};
}

const PreparedSolution* PluginAudit::trusted_solver(const Input& input) const {
    return problem_.reference_for(input.origin ? input.origin->size : 0);
}

/// Inputs of rising sizes that every solver handles, and one of the generator's largest size.
void PluginAudit::generate_inputs(std::size_t generator) {
    const SizeRange common = common_sizes(problem_.generators[generator]);
    const std::uint64_t largest = problem_.generators[generator].sizes.max;
    try {
        std::uint64_t seed = 0;
        for (const double fraction : {0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0}) {
            for (int again = fraction <= 0.6 && generator == 0 ? 4 : 1; again > 0; --again) {
                inputs_.push_back(generate({++seed, size_between(common, fraction), generator}));
            }
        }
        if (common.max < largest) inputs_.push_back(generate({++seed, largest, generator}));
    } catch (const Undrawable&) {
        return;  // the smaller ones will do
    } catch (const Error& error) {
        generator_fault_ = error.what();
    }
}

PluginAudit::Input PluginAudit::generate(GeneratorCall origin) const {
    std::string input = maker_.generate_leaning_if_possible(origin, /*records_draws=*/false).input;
    return {maker_.options_for(origin), {std::move(input)}, origin};
}

/// The solver is not held to its time limit here, so that a slow one breaks only `meets_limits`.
CaseText PluginAudit::answered_by(const PreparedSolution& solver, const Input& input) const {
    try {
        return {input.text.input, evaluator_.answer(solver, input.text)};
    } catch (const NoAnswer& failure) {
        throw Failure("on {}, {} {}", input.name, solver.name, failure.what());
    }
}

/// One process solves the inputs twice over, so small ones also come after large ones.
void PluginAudit::solver_is_stateless(const PreparedSolution& solver) {
    std::vector<const Input*> chosen;
    request::Loop loop;
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        if (!inputs_[i].suits(solver) || (inputs_[i].origin && i % 3 != 0)) continue;
        chosen.push_back(&inputs_[i]);
        loop.inputs.push_back(inputs_[i].text.input);
    }
    if (chosen.empty()) return;
    loop.timed_calls = 2 * chosen.size();
    const auto [run, reply] = ask_plugin(executor_, runnable(solver.program),
                                         problem_.helper_limits.values, std::move(loop));
    if (!run.ok()) throw Failure("called again, {} {}", solver.name, run.predicate());
    for (const auto& [index, output] : reply.outputs) {
        const Input& input = *chosen.at(index);
        const CaseText fresh = answered_by(solver, input);
        if (output == fresh.answer || evaluator_.check(fresh, output).accepted()) continue;
        throw Failure("after other calls, {} answers {} differently", solver.name, input.name);
    }
}

void PluginAudit::generator_is_stateless(std::size_t generator) const {
    GeneratorCall origin{1, size_between(problem_.generators[generator].sizes, 0.5), generator};
    for (const auto& text : maker_.generate_many(origin, {4, size_limit / 4, 1})) {
        if (text != generate(origin).text.input) {
            throw Failure("called again, the generator differs");
        }
        ++origin.seed;
    }
}

void PluginAudit::require_generator() const {
    skip_unless(!problem_.generators.empty(), "it has no generator");
}

void PluginAudit::require_inputs() const {
    skip_unless(!inputs_.empty(), "it has no sample or generated input");
}

void PluginAudit::require_accepted(const Judgement& judgement, std::string_view who,
                                   std::string_view input) {
    if (judgement.accepted()) return;
    throw Failure("{} gets {} on {}: {}", who, name_of(judgement.verdict), input, judgement.detail);
}

}  // namespace host
