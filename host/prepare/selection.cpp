#include "prepare/selection.hpp"

#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "prepare/choices.hpp"
#include "problems/cases/points_file.hpp"
#include "problems/plan.hpp"

namespace host {
namespace {

bool is_in_package(const Solution& solution) { return solution.claims.is_in_package; }

bool is_accepted(const Solution& solution) {
    return solution.claims.is_in_package && solution.claims.is_right;
}

/// On the samples alone, no submission has to fail. They come first, so their places are the same.
Expectation only_permissions(const Expectation& whole) {
    return {.source = whole.source,
            .cases = whole.cases,
            .permitted = whole.permitted,
            .runs_every_case = whole.runs_every_case};
}

/// Builds a Selection, part by part.
class Selector : public Selection {
public:
    Selector(Selection start, const std::vector<Solution>& handed_in)
        : Selection(std::move(start)) {
        io = choose_io(*problem, *settings);
        judging = purpose.judges ? choose_judging(*problem, *settings)
                                 : Judging{.case_rules = problem->judging.case_rules};
        generators = choose_generators(*problem, *settings);
        validators = choose_validators(*problem, *settings);
        if (purpose.judges) reference = choose_reference(*problem, *settings, io);
        solutions = choose_solutions(*problem, *settings, purpose, io, handed_in);
        if (purpose.invents_inputs) {
            std::ranges::copy_if(problem->solutions, std::back_inserter(witnesses), is_accepted);
        }
        refuse_solvers_that_cannot_talk();
        choose_cases();
        if (const auto& file = settings->cases.points_file) add_points(*file);
        narrow_expectations();
        if (!needs_reference()) reference.reset();
    }

private:
    void refuse_solvers_that_cannot_talk() const {
        const bool has_outside_interactor =
            judging.interactor && !is_plugin(judging.interactor->program);
        if ((has_outside_interactor || judging.most_passes > 1) &&
            std::ranges::any_of(solutions, is_plugin, &Solution::program)) {
            throw Error(
                "a plugin's solver can talk only to that plugin's interactor, in one pass; give a "
                "--solution");
        }
    }

    void take(const TestData& tests) {
        cases = tests.cases;
        scoring = tests.scoring;
    }

    void choose_cases() {
        const CaseSettings& asked = settings->cases;
        const bool may_plan = purpose.cases == Purpose::Cases::stored_and_planned &&
                              !problem->is_package() && !asked.points_file;
        if (given && !given->is_whole_package) {
            cases = given->cases;
        } else if (asked.sample) {
            cases = std::vector{problem->sample(*asked.sample)};
        } else if (may_plan && !asked.only_samples && !problem->generation.plan.empty()) {
            take(planned_tests(*problem));
            judging.case_rules = planned_rules(*problem);
        } else if (may_plan && std::ranges::any_of(solutions, is_in_package) &&
                   !problem->tests.cases.empty()) {
            take(grouped_samples(*problem));
        } else if (asked.only_samples) {
            std::vector<Case> samples = problem->samples();
            for (Case& each : samples) each.groups.clear();
            cases = std::move(samples);
        } else if (purpose.cases != Purpose::Cases::none) {
            take(problem->tests);
        }
        // Such an interactor makes up its own secret.
        if (cases.empty() && settings->check.interactor && purpose.cases != Purpose::Cases::none) {
            cases = std::vector{Case{"(no input)", CaseText()}};
        }
        if (!has_groups()) judging.grader.reset();
    }

    void add_points(const std::string& file) {
        if (has_groups()) throw Error("--points is not for {}, which has its own", problem->id);
        std::vector<Case> grouped(cases.begin(), cases.end());
        points = apply_points(read_file(file), input_name(file), grouped);
        // Now that the cases have points, a checker gives its own out of those.
        for (auto* checker : {&judging.checker, &judging.interactor}) {
            if (*checker && (*checker)->points == Points::fraction) {
                (*checker)->points = Points::of_case;
            }
        }
        if (judging.checker || judging.interactor) {
            for (Case& each : grouped) each.rules = add_rules_with_worth(each);
        }
        cases = std::move(grouped);
    }

    std::uint32_t add_rules_with_worth(const Case& grouped) {
        CaseRules rules = judging.case_rules[grouped.rules];
        for (const auto& [name, worth, of_problem] : points) {
            if (std::ranges::count(grouped.groups, name) > 0) {
                rules.worth = std::max(rules.worth, worth);
            }
        }
        judging.case_rules.push_back(std::move(rules));
        return static_cast<std::uint32_t>(judging.case_rules.size() - 1);
    }

    /// What an author declares of a solution is about the author's own cases.
    void narrow_expectations() {
        for (Solution& solution : solutions) {
            auto& expectations = solution.claims.expectations;
            if (!has_groups()) expectations.clear();
            if (!settings->cases.only_samples) continue;
            std::ranges::transform(expectations, expectations.begin(), only_permissions);
        }
    }

    /// A package's reference is built only if some answer has to be made.
    [[nodiscard]] bool needs_reference() const {
        const auto lack_answers = [](const auto& some) {
            return std::ranges::any_of(some, &Case::needs_an_answer_made);
        };
        return reference && (is_plugin(reference->program) || reference->claims.is_reference ||
                             !generators.empty() || purpose.invents_inputs || lack_answers(cases) ||
                             (infers_time_limit() && lack_answers(problem->tests.cases)));
    }
};

}  // namespace

std::vector<const Code*> Selection::programs() const {
    std::vector<const Code*> all;
    const auto add_each = [&](const auto& owners) {
        for (const auto& owner : owners) all.push_back(&owner.program);
    };
    add_each(solutions);
    add_each(witnesses);
    add_each(generators);
    if (infers_time_limit()) add_each(problem->limits.time_rule->solutions);
    if (reference) all.push_back(&reference->program);
    if (judging.checker) all.push_back(&judging.checker->program);
    if (judging.interactor) all.push_back(&judging.interactor->program);
    if (judging.grader) all.push_back(&*judging.grader);
    if (infers_time_limit() || std::ranges::any_of(cases, &Case::is_unmade)) {
        for (const Code& generator : problem->tests.generators) all.push_back(&generator);
    }
    for (const Validator& validator : validators) {
        if (purpose.validates && validator.program) all.push_back(&*validator.program);
    }
    return all;
}

void Selection::for_each_secret(
    const std::function<void(const std::string&, const std::string&)>& visit) const {
    for_each_case_file(problem->tests.cases, visit);
    for (const auto& file : problem->tests.secret_files) visit(file, "");
    if (!given) return;
    for_each_case_file(given->cases, visit);
    for (const auto& file : given->secret_files) visit(file, "");
}

Selection select(const Problem& problem, const Settings& settings, Purpose purpose,
                 const GivenCases* given, const std::vector<Solution>& handed_in) {
    return Selector({&problem, &settings, given, purpose}, handed_in);
}

}  // namespace host
