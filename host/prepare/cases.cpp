#include "prepare/cases.hpp"

#include <map>
#include <set>

#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "base/text/format.hpp"
#include "base/text/units.hpp"
#include "cache/cache.hpp"
#include "generate/inputs.hpp"
#include "judge/evaluator.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"
#include "prepare/fingerprints.hpp"
#include "process/wire.hpp"
#include "process/worker/pool.hpp"

namespace host {
namespace {

/// A plan's stored cases, and its samples, are validated as those that it generates are.
void require_valid(Executor& executor, const PreparedProblem& problem, const Case& stored) {
    const auto fault =
        Inputs(executor, problem).find_fault(read_case(stored, problem.raw_input), stored.name);
    if (fault) throw Error("the validator refuses {}", *fault);
}

class CaseMaker {
public:
    CaseMaker(const PreparedProblem& problem, const std::vector<Built>& generators,
              const Workspace& workspace)
        : problem_(problem), generators_(generators), workspace_(workspace) {}

    CaseFiles make(Executor& executor, const Case& unmade) {
        const CaseToMake& recipe = *unmade.recipe();
        CaseFiles files{recipe.input, {}};
        if (recipe.origin) {
            const auto key =
                format("planned {} {} {}",
                       fingerprint(problem_.generators.at(recipe.origin->generator).program),
                       unmade.name, problem_.raw_input);
            files.input = cached(key, [&] { return generate_planned(executor, unmade); });
        } else if (!files.input.empty() && problem_.validates_by_plugin()) {
            require_valid(executor, problem_, {unmade.name, files, {}, unmade.rules});
        } else if (files.input.empty()) {
            const auto key =
                format("input {}\n{}\n{}", fingerprint(generators_.at(recipe.generator)),
                       join(recipe.arguments, "\n"), join(recipe.written_as, "\n"));
            files.input = cached(key, [&] { return generate(executor, recipe); });
        }
        if (!recipe.answer.empty()) {
            files.answers = {recipe.answer};
        } else if (const PreparedSolution* const reference = problem_.reference_for(unmade.size);
                   reference && !problem_.judging.has_manager()) {
            files.answers = {answer(executor, *reference, files.input.str(), unmade.rules)};
        }
        return files;
    }

private:
    /// Fingerprints are kept, since that of a plugin takes a reading of its whole library.
    std::string fingerprint(const Built& program) {
        const std::lock_guard lock(mutex_);
        std::string& known = fingerprints_[&program];
        return known.empty() ? known = fingerprint_of(program) : known;
    }

    std::string cached(const std::string& key, const std::function<std::string()>& make_text) {
        const fs::path folder = workspace_.new_folder();
        if (!cache_.restore(key, folder)) {
            create_file(folder / "text", make_text(), Durability::none);
            cache_.store(key, folder, {});
        }
        return folder / "text";
    }

    /// Every case and every solution would repeat the reason, so it is told once, apart from them.
    void require_built(const Built& program, std::string_view name) {
        const auto* const failure = std::get_if<BuildFailure>(&program);
        if (!failure) return;
        const std::lock_guard lock(mutex_);
        if (told_.insert(failure->reason).second) {
            log::error("{}: {} cannot be built: {}", problem_.id, name, failure->reason);
        }
        throw Error("it cannot be made without {}", name);
    }

    std::string generate(Executor& executor, const CaseToMake& recipe) {
        require_built(generators_.at(recipe.generator), "its generator");
        const Job job{.program = runnable(generators_.at(recipe.generator)),
                      .limits = problem_.helper_limits.values,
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

    /// An answer is cached by the input's contents, since a generator may not repeat itself.
    std::string answer(Executor& executor, const PreparedSolution& reference,
                       const std::string& input_file, std::uint32_t rules) {
        require_built(reference.program, reference.name);
        const CaseText text{as_input(read_file(input_file), problem_.raw_input), std::nullopt,
                            rules};
        const CaseRules& own_rules = problem_.judging.case_rules.at(rules);
        const auto& interactor = problem_.judging.interactor;
        const auto key =
            format("answer {} {} {} {} {} {}", fingerprint(reference.program),
                   interactor ? fingerprint(interactor->program) : "", reference.io.input_file,
                   reference.io.output_file, fingerprint_of(own_rules), fingerprint_of(text));
        return cached(key, [&] {
            try {
                return Evaluator(executor, problem_).answer(reference, text);
            } catch (const NoAnswer& failure) {
                throw Error("it has no answer, and {} {}", reference.name, failure.what());
            }
        });
    }

    const PreparedProblem& problem_;
    const std::vector<Built>& generators_;
    const Workspace& workspace_;
    Cache cache_{user_cache_folder()};
    std::mutex mutex_;
    std::map<const Built*, std::string> fingerprints_;
    std::set<std::string> told_;
};

Words paths_of(const CaseFiles& files) {
    Words paths{files.input.str()};
    std::ranges::transform(files.answers, std::back_inserter(paths), &FilePath::str);
    return paths;
}

/// Cheap, and different for most files that differ.
std::string sketch_of(const Words& paths) {
    std::string sketch;
    for (const auto& path : paths) {
        std::error_code unknown;
        sketch += format("{} {}", fs::file_size(path, unknown), read_start(path, 512));
    }
    return sketch;
}

bool have_same_contents(const std::string& one, const std::string& other) {
    std::error_code unknown;
    if (fs::equivalent(one, other, unknown)) return true;
    return fs::file_size(one, unknown) <= size_limit && read_file(one) == read_file(other);
}

/// A validator's arguments have no part in a judgement.
bool judge_alike(const CaseRules& one, const CaseRules& other) {
    const auto what_judges = [](const CaseRules& rules) {
        return std::tie(rules.comparison, rules.checker_arguments, rules.solution_arguments,
                        rules.extra_files, rules.points, rules.worth);
    };
    return what_judges(one) == what_judges(other);
}

}  // namespace

CaseList make_cases(const CaseList& cases, const PreparedProblem& problem,
                    const std::vector<Built>& generators, const Workspace& workspace,
                    std::optional<std::size_t> jobs) {
    if (std::ranges::none_of(cases, &Case::is_unmade)) return cases;
    std::vector<Case> made(cases.begin(), cases.end());
    CaseMaker maker(problem, generators, workspace);
    SharedProgress progress(made.size());
    for_each_in_parallel(made.size(), jobs, workspace, [&](Executor& executor, std::size_t i) {
        Case& each = made[i];
        progress.begin_one(format("making {} {}", problem.id, each.name));
        try {
            if (each.is_unmade()) each.data = maker.make(executor, each);
            if (std::holds_alternative<CaseText>(each.data)) {
                require_valid(executor, problem, each);
            }
        } catch (const Error& error) {
            each.data = CaseFault{error.what()};
        }
    });
    return made;
}

std::vector<std::size_t> find_first_alike(const CaseList& cases,
                                          const std::vector<CaseRules>& rules) {
    // A few comparisons find the copies that an archive makes of links. More would only cost time.
    constexpr std::size_t most_compared = 4;
    std::map<std::string, std::vector<std::size_t>> by_sketch;
    std::vector<std::size_t> firsts;
    for (const Case& each : cases) {
        std::size_t& first = firsts.emplace_back(firsts.size());
        const auto* const files = std::get_if<CaseFiles>(&each.data);
        if (!files) continue;
        const Words paths = paths_of(*files);
        auto& similar = by_sketch[sketch_of(paths)];
        std::size_t compared = 0;
        const auto original = std::ranges::find_if(similar, [&](std::size_t earlier) {
            const Words theirs = paths_of(std::get<CaseFiles>(cases[earlier].data));
            std::error_code unknown;
            return judge_alike(rules[each.rules], rules[cases[earlier].rules]) &&
                   (fs::equivalent(paths[0], theirs[0], unknown) || ++compared <= most_compared) &&
                   std::ranges::equal(paths, theirs, have_same_contents);
        });
        if (original == similar.end()) {
            similar.push_back(first);
        } else {
            first = *original;
        }
    }
    return firsts;
}

}  // namespace host
