#include "prepare/make_cases.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/terminal.hpp"
#include "base/text/hash.hpp"
#include "cache/cache.hpp"
#include "generate/inputs.hpp"
#include "judge/evaluator.hpp"
#include "judge/failure.hpp"
#include "judge/interaction.hpp"
#include "process/worker/pool.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

/// A plugin's is that of all its functions.
std::string fingerprint_of_plugin(const Problem& problem) {
    const auto& file = std::get<PluginFunction>(problem.generator().program).file;
    if (!file.fingerprint.empty()) return file.fingerprint;
    return hash_of(read_file(file.path)) + file.path.native();
}

class CaseMaker {
public:
    CaseMaker(const Problem& problem, const Workspace& workspace)
        : problem_(problem), workspace_(workspace) {
        for (const Program& program : problem.case_generators) {
            generators_.push_back(fingerprint_of(program));
        }
        if (!problem.plan.empty()) answerer_ = plugin_ = fingerprint_of_plugin(problem);
        if (problem.reference) answerer_ += fingerprint_of(problem.reference->program);
        if (problem.interactor) answerer_ += fingerprint_of(problem.interactor->program);
        answerer_ += problem.io.input_file + '\n' + problem.io.output_file;
    }

    CaseFiles make(Executor& executor, const Case& unmade) {
        const CaseToMake& recipe = *unmade.recipe();
        CaseFiles files{recipe.input, {}};
        if (recipe.origin) {
            const auto key = format("planned\n{}\n{} {}", plugin_, unmade.name, problem_.raw_input);
            files.input = cached(key, [&] { return generate_planned(executor, unmade); });
        } else if (files.input.empty()) {
            const auto key = format("input\n{}\n{}\n{}", generators_.at(recipe.generator),
                                    join(recipe.arguments, "\n"), join(recipe.written_as, "\n"));
            files.input = cached(key, [&] { return generate(executor, recipe); });
        }
        if (!recipe.answer.empty()) {
            files.answers = {recipe.answer};
        } else if (const Solution* const reference = problem_.reference_for(unmade.size)) {
            // By its contents, since a generator may not repeat itself once its input is evicted.
            const std::string input = as_input(read_file(files.input.str()), problem_.raw_input);
            const auto key = format("answer\n{}\n{}\n{} {}", answerer_, reference->name,
                                    input.size(), std::hash<std::string>()(input));
            const CaseRules& rules = problem_.case_rules.at(unmade.rules);
            files.answers = {
                cached(key, [&] { return answer(executor, *reference, input, rules); })};
        }
        return files;
    }

private:
    std::string cached(const std::string& key, const std::function<std::string()>& make_text) {
        const fs::path folder = workspace_.new_folder();
        if (!cache_.restore(key, folder)) {
            create_file(folder / "text", make_text(), Durability::none);
            cache_.store(key, folder, {});
        }
        return folder / "text";
    }

    std::string generate(Executor& executor, const CaseToMake& recipe) const {
        const Job job{.program = problem_.case_generators.at(recipe.generator),
                      .limits = reference_limits(problem_).values,
                      .trust = Trust::helper,
                      .collected_files = recipe.written_as};
        RunResult run = executor.run(with_arguments(job, recipe.arguments), "", {});
        if (!run.ok()) throw Error("its generator {}{}", run.predicate(), last_words(run));
        if (recipe.written_as.empty()) return std::move(run.output);
        if (run.files.empty()) throw Error("its generator did not write {}", recipe.written_as[0]);
        return std::move(run.files.begin()->second);
    }

    /// A case that breaks its group's promises would give unfair marks.
    std::string generate_planned(Executor& executor, const Case& unmade) const {
        const Inputs inputs(executor, problem_);
        const GeneratorCall origin = unmade.recipe()->origin.value();
        CaseText text{inputs.generate({origin}).input, std::nullopt, unmade.rules};
        if (const auto fault = inputs.find_fault(text, "input")) {
            throw Error("the generator made a bad input for this group ({}): {}",
                        inputs.command_for(origin), *fault);
        }
        return std::move(text.input);
    }

    std::string answer(Executor& executor, const Solution& reference, const std::string& input,
                       const CaseRules& rules) const {
        if (problem_.interactor && is_plugin(reference.program)) return "";
        const SolutionLimits limits = reference_limits(problem_);
        if (problem_.interactor) {
            Pass pass{input, "", rules};
            auto [run, judgement] =
                interact(executor, problem_, {{reference.program, limits.values}}, limits, pass);
            if (judgement.accepted()) return std::move(run.output);
            throw Error("it has no answer, and with {}: {}", reference.name, judgement.detail);
        }
        RunResult run = Evaluator(executor, problem_).run(reference, input, limits, rules);
        if (run.ok() && !run.lacks_answer_file) return std::move(run.output);
        throw Error("it has no answer, and {} {}", reference.name,
                    run.ok() ? "wrote none" : run.predicate());
    }

    const Problem& problem_;
    const Workspace& workspace_;
    Cache cache_{user_cache_folder()};
    Words generators_;    ///< their fingerprints
    std::string plugin_;  ///< likewise, if it has a plan
    std::string answerer_;
};

/// They bear on a verdict as the plan's cases do.
void fault_invalid_samples(Problem& problem, const Workspace& workspace) {
    WorkerExecutor executor(workspace);
    for (Case& each : problem.cases) {
        const auto* const text = std::get_if<CaseText>(&each.data);
        if (!text) continue;
        try {
            const auto fault = Inputs(executor, problem).find_fault(*text, each.name);
            if (fault) throw Error("the validator refuses {}", *fault);
        } catch (const Error& error) {
            each.data = CaseFault{error.what()};
        }
    }
}

}  // namespace

void make_cases(Problem& problem, const Workspace& workspace, std::size_t jobs) {
    std::vector<Case*> unmade;
    for (auto* cases : {&problem.cases, &problem.trial_cases}) {
        for (Case& each : *cases) {
            if (each.is_unmade()) unmade.push_back(&each);
        }
    }
    if (unmade.empty()) return;
    if (!problem.plan.empty()) fault_invalid_samples(problem, workspace);
    CaseMaker maker(problem, workspace);
    SharedProgress progress(unmade.size());
    for_each_in_parallel(unmade.size(), jobs, workspace, [&](Executor& executor, std::size_t i) {
        Case& each = *unmade[i];
        progress.begin_one(format("making {} {}", problem.id, each.name));
        try {
            each.data = maker.make(executor, each);
        } catch (const Error& error) {
            each.data = CaseFault{error.what()};
        }
    });
}

}  // namespace host
