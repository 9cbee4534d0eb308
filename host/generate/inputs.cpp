#include "generate/inputs.hpp"

#include <algorithm>
#include <cstring>

#include <set>
#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "judge/checkers/checker.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"
#include "model/leaning.hpp"
#include "model/schedule.hpp"
#include "plugin/requests.hpp"
#include "toolchain/commands.hpp"

namespace host {
namespace {

constexpr auto draws_file = "draws";

std::string encode_for_python(const request::Generate& request) {
    std::string bytes;
    const auto put = [&](auto number) { wire::put(bytes, static_cast<std::int64_t>(number)); };
    const Leaning leaning = choose_leaning(request.origin);
    put(request.records_draws);
    put(request.origin.seed);
    put(request.script ? most_draws_after(*request.script) : 0);
    put(leaning.reach);
    put(Leaning::most_items);
    put(Leaning::draws_for_each);
    put(leaning.styles.size());
    for (const DrawStyle& style : leaning.styles) {
        put(style.anchors.size());
        std::ranges::for_each(style.anchors, put);
        put(style.least_offset);
        put(style.most_offset);
    }
    if (request.script) std::ranges::for_each(*request.script, put);
    return bytes;
}

DrawRecord decode_from_python(std::string_view bytes) {
    const std::size_t count = bytes.size() / sizeof(std::uint64_t) / 2;
    wire::Decoder decoder(bytes);
    DrawRecord record{Draws(count), Draws(count)};
    for (Draws* const column : {&record.values, &record.maxima}) {
        std::ranges::generate(*column, [&] { return decoder.take<std::uint64_t>(); });
    }
    return record;
}

RunResult run_validator(Executor& executor, const ValidatorOf<Built>& validator, Job job,
                        const Words& arguments, const CaseRules& rules, const std::string& input) {
    if (auto* const command = std::get_if<CommandLine>(&job.program)) {
        job.keeps_all_output = true;
        command->environment = command->environment + rules.validator_environment;
        // A program that waits for a warm start already has its environment.
        if (!rules.validator_environment.empty()) command->startup_word_count = 0;
    }
    if (validator.protocol == Protocol::cms) {
        return executor.run(with_arguments(job, Words{"input"} + arguments), input,
                            {{"input", input}});
    }
    const auto files = read_extra_files(rules);
    return executor.run(with_arguments(job, arguments), input, named(files));
}

Replied<Generated> run_outside_generator(Executor& executor, CommandLine generator,
                                         const Limits& limits, const request::Generate& request) {
    Words& words = generator.words;
    words = substitute(words, {{"{seed}", {std::to_string(request.origin.seed)}},
                               {"{size}", {std::to_string(request.origin.size)}}});
    const auto script = find_python_script(words);
    if (script) {
        static const fs::path recorder = find_layout().draws_script;
        words.insert(words.begin() + static_cast<std::ptrdiff_t>(*script), recorder);
        generator.startup_word_count = *script + 2;
        generator.environment.emplace_back("PYTHONHASHSEED=0");  // a set of strings has an order
    }
    const Job job{.program = std::move(generator),
                  .limits = limits,
                  .trust = Trust::helper,
                  .collected_files = script && request.records_draws ? Words{draws_file} : Words()};
    Replied<Generated> replied{executor.run(job, script ? encode_for_python(request) : "", {})};
    replied.value = {std::move(replied.run.output),
                     decode_from_python(replied.run.files[draws_file])};
    return replied;
}

/// Nothing if the validator accepted the input. Throws if it could not say.
std::optional<std::string> objection_in(const RunResult& run, const ValidatorOf<Built>& validator,
                                        std::string_view input, std::string_view name) {
    if (run.status == RunStatus::error) {
        throw Error("{}{}{}", validator.name, validator.name.empty() ? "" : ": ", run.message);
    }
    if (run.status == RunStatus::refused) return run.refusal(name, input);
    const bool is_kattis = validator.protocol == Protocol::kattis;
    if (run.broke_a_limit() || (is_plugin(*validator.program) && !run.ok())) {
        throw Failure("on {}, the validator {}", name, run.predicate());
    }
    if (validator.accepts_either_way ? run.ok() || run.exit_code == 42
        : is_kattis                  ? run.exit_code == 42
                                     : run.ok()) {
        return std::nullopt;
    }
    return format("{}: {} {}{}", name, validator.name,
                  run.ok() ? "exited with code 0, not 42" : "rejects it", last_words(run));
}

void require_ok(const RunResult& run, std::string_view who, std::string_view context = "") {
    if (run.status == RunStatus::error) throw Error("{}", run.message);
    if (!run.ok()) throw Failure("{} {}{}", who, run.predicate(), context);
}

}  // namespace

bool has_draws(const Built& generator) {
    const auto* const command = std::get_if<CommandLine>(&generator);
    return command ? find_python_script(command->words).has_value() : is_plugin(generator);
}

Inputs::Inputs(Executor& executor, const PreparedProblem& problem)
    : Inputs(executor, problem, problem.helper_limits.values) {}

Generated Inputs::generate(request::Generate request) const {
    const GeneratorCall origin = request.origin;
    const auto* const command = std::get_if<CommandLine>(&generator(origin));
    auto [run, generated] =
        command ? run_outside_generator(executor_, *command, limits_, request)
                : ask_plugin(executor_, runnable(generator(origin)), limits_, std::move(request));
    if (command && !run.ok() && run.status != RunStatus::error) {
        throw Failure("the generator {} ({}){}. {}", run.predicate(), command_for(origin),
                      last_words(run),
                      "It gets no input, and a seed as its last argument, unless its command has "
                      "{seed}; {size} stands for a size");
    }
    if (!run.ok() && problem_.generators[origin.generator].is_drawn()) {
        throw Undrawable("{} needs a generator for size {}: {}", problem_.id, origin.size,
                         run.message);
    }
    if (command && run.ok() && trimmed(generated.input).empty()) {
        throw Failure("the generator printed nothing ({})", command_for(origin));
    }
    generated.input = finish_generating(run, std::move(generated.input), origin);
    return std::move(generated);
}

Generated Inputs::generate_leaning_if_possible(GeneratorCall& origin, bool records_draws) const {
    try {
        return generate({origin, records_draws});
    } catch (const Failure&) {
        if (!std::exchange(origin.leans, false)) throw;
        return generate({origin, records_draws});
    }
}

Words Inputs::generate_many(GeneratorCall first, GenerationBudget budget) const {
    if (is_stateless(generator(first))) {
        auto [run, inputs] =
            ask_plugin(executor_, runnable(generator(first)), limits_,
                       request::GenerateMany{first, budget.count, budget.bytes, budget.seconds});
        require_ok(run, "the generator");
        for (auto& input : inputs) input = finish_generating(run, std::move(input), first);
        return std::move(inputs);
    }
    const Stopwatch clock;
    Words inputs;
    std::size_t bytes = 0;
    do {
        inputs.push_back(
            generate({{first.seed + inputs.size(), first.size, first.generator}}).input);
        bytes += inputs.back().size();
    } while (inputs.size() < budget.count && bytes < budget.bytes &&
             clock.seconds() < budget.seconds);
    return inputs;
}

std::optional<std::string> Inputs::find_fault(const CaseText& text, std::string_view name,
                                              const InputStandard& standard) const {
    const CaseRules& rules = problem_.judging.case_rules.at(text.rules);
    const auto& all_arguments = rules.validator_arguments;
    for (std::size_t i = 0; i < problem_.validators.size(); ++i) {
        const auto& validator = problem_.validators[i];
        if (!validator.program) continue;
        if (const auto unbuilt = judge_if_unbuilt(*validator.program, validator.name)) {
            throw Error("{}", unbuilt->detail);
        }
        Words arguments = i < all_arguments.size() ? all_arguments[i] : Words();
        if (standard.group) arguments = {*standard.group};
        if (validator.accepts_either_way) arguments.clear();  // those are for the problem's own
        Job job{.program = runnable(*validator.program), .limits = limits_, .trust = Trust::helper};
        if (is_plugin(job.program)) {
            std::get<PluginFunction>(job.program).strict = standard.is_strict;
        }
        const RunResult run =
            run_validator(executor_, validator, job, arguments, rules, text.input);
        if (auto objection = objection_in(run, validator, text.input, name)) return objection;
    }
    return std::nullopt;
}

std::variant<std::size_t, std::string> Inputs::find_group(const std::string& input,
                                                          std::size_t likeliest) const {
    const auto& all = problem_.judging.case_rules;
    std::vector<std::size_t> groups = problem_.rules_of_groups;
    if (const auto found = std::ranges::find(groups, likeliest); found != groups.end()) {
        std::iter_swap(found, groups.begin());
    }
    std::set<std::string> tried;
    std::string objection;
    for (const std::size_t rules : groups) {
        if (!tried
                 .insert(wire::encode(all.at(rules).validator_arguments) +
                         wire::encode(all[rules].validator_environment) + all[rules].extra_files)
                 .second) {
            continue;
        }
        auto fault = find_fault({input, std::nullopt, rules}, "input");
        if (!fault) return rules;
        if (objection.empty()) objection = std::move(*fault);
    }
    return objection;
}

Explanation Inputs::explain(const std::string& input, std::string_view name) const {
    auto [run, explanation] =
        ask_plugin(executor_, problem_.illustrator.value(), limits_, request::Explain{input});
    if (run.status == RunStatus::refused) throw Failure("{}", run.refusal(name, input));
    require_ok(run, "the picture's function");
    return std::move(explanation);
}

std::string Inputs::command_for(GeneratorCall origin) const {
    const std::string problem = is_plugin(generator(origin)) ? problem_.argument + ' ' : "";
    return format("tasks gen {}{}", problem, options_for(origin));
}

std::string Inputs::options_for(GeneratorCall origin) const {
    const PreparedGenerator& used = problem_.generators.at(origin.generator);
    return format("{}--seed {}{}{}",
                  used.is_unnamed() ? "" : format("--generator {} ", shell_quote(used.name)),
                  origin.seed, used.takes_size() ? format(" --size {}", origin.size) : "",
                  origin.leans && has_draws(used.program) ? " --lean" : "");
}

const Built& Inputs::generator(GeneratorCall origin) const {
    return problem_.generators.at(origin.generator).program;
}

std::string Inputs::finish_generating(RunResult& run, std::string text,
                                      GeneratorCall origin) const {
    run.fail_if_it_printed_instead(text);
    if (!run.ok()) require_ok(run, "the generator", format(" ({})", command_for(origin)));
    return as_input(std::move(text), problem_.raw_input);
}

}  // namespace host
