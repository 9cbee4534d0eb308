#include "commands/shared/batch.hpp"

#include "base/files/file_system.hpp"
#include "base/files/used_files.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/shared/watch.hpp"
#include "problems/course/sorting.hpp"

namespace host {
namespace {

/// Stands for the cases of --cases, or the inputs of --generator, with no problem around them.
Place bare_place() { return {Place::Kind::cases, "", ""}; }

bool is_folder_of_cases(const Place& place) { return place.kind == Place::Kind::cases; }

/// Folders of cases have nothing to run, unless the user names a program.
std::vector<Place> runnable_places(std::vector<Place> places, const Settings& settings) {
    if (settings.solutions.names_a_program() || std::ranges::all_of(places, is_folder_of_cases)) {
        return places;
    }
    std::erase_if(places, [](const Place& place) {
        return is_folder_of_cases(place) && !place.collection.empty();
    });
    return places;
}

/// A stray `.in` file makes a folder of cases, so those alone are no reason to build what lies
/// deeper.
std::vector<Place> places_here(std::vector<Place> places, const Settings& settings) {
    if (!std::ranges::all_of(places, is_folder_of_cases)) {
        places = runnable_places(places_in("."), settings);
    }
    log::info("taking this folder: {}", places.size() == 1
                                            ? "the problem " + places.front().short_name()
                                            : count_of(places.size(), "problem"));
    return places;
}

std::vector<Place> places_for_programs(const Settings& settings) {
    if (!settings.cases.paths.empty() || !settings.generation.generators.empty()) {
        if (settings.solutions.solvers.empty()) return {bare_place()};
        throw Error("--solver needs a PROBLEM");
    }
    const Words& paths = settings.solutions.paths;
    const bool is_described = is_package_folder(".") || named_declaration(".");
    // The other cases in this folder may be those of the other sources in it.
    if (!is_described && paths.size() == 1 && names_a_solution(paths[0]) &&
        fs::equivalent(fs::absolute(paths[0]).parent_path(), ".")) {
        return {{Place::Kind::solution, paths[0], fs::absolute(paths[0])}};
    }
    if (const auto here = places_directly_in("."); !here.empty()) {
        return places_here(here, settings);
    }
    if (settings.check.interactor) return {bare_place()};
    throw Error("a program needs cases: give --cases, or name a PROBLEM before --solution");
}

/// A PROBLEM that is a source is a solution, judged as one after -s is.
void add_solutions(BatchProblem& member, const Words& sources) {
    std::visit(
        [&](auto& options) {
            Settings* const settings = settings_in(options);
            if (settings) settings->solutions.paths = sources + settings->solutions.paths;
        },
        member.options);
}

OwnCases own_cases_of(const BatchProblem& member) {
    const Place& place = member.place;
    if (is_folder_of_cases(place)) {
        const fs::path samples = fs::path(place.name) / "samples";
        if (member.settings().cases.only_samples && is_folder(samples)) return {{samples}, samples};
        return cases_of_folder(place.name);
    }
    OwnCases own = cases_of_solution(place.name);
    if (own.empty()) return own;
    const std::string folder = (own.folder / "").lexically_normal();
    log::info("the cases of {} are {}", place.name,
              own.paths == Words{own.folder} ? "in " + folder
              : own.prefix.empty()           ? "all those beside it"
                                             : "those beside it that have its name");
    return own;
}

}  // namespace

std::vector<Place> choose_places(const Words& names, const Settings& settings,
                                 const Catalog& catalog, PackageReader& reader) {
    for (const auto& name : names) {
        if (is_a_path(name) && !is_folder(name)) {
            note_used(name);  // it may be in the middle of a save
        }
    }
    if (!names.empty()) return runnable_places(find_places(names, catalog, reader), settings);
    if (settings.solutions.names_a_program()) return places_for_programs(settings);
    const auto here = places_directly_in(".");
    if (!std::ranges::all_of(here, is_folder_of_cases)) return places_here(here, settings);
    if (!settings.cases.paths.empty()) {
        throw Error(
            "--cases needs something to run: name a PROBLEM, or give --solution or --command");
    }
    if (const Paths sources = contest_sources_in("."); !sources.empty()) {
        throw Error("this folder has contest sources; name one, as in: tasks test {}",
                    shell_quote(sources.front().filename().native()));
    }
    if (!here.empty()) return places_here(here, settings);
    log::info("this folder has no problem, so taking the installed ones");
    return installed_places(catalog);
}

Batch::Batch(const std::vector<Place>& places, const Context& context,
             const std::function<void(BatchProblem&)>& adjust)
    : catalog_(context.catalog()), is_alone_(places.size() == 1) {
    for (const Place& place : places) members_.push_back({place});
    std::vector<NamedPlugin> plugins;
    Words sources;
    for_each([&](BatchProblem& member) {
        const Place& place = member.place;
        member.options = context.options_for(place.name, place.collection, place.short_name());
        if (adjust) adjust(member);
        note_used_by(place, member.settings());
        if (place.kind == Place::Kind::plugin_source) {
            plugins.push_back({place.name, member.settings().build});
        }
        if (place.kind != Place::Kind::solution) return;
        if (member.settings().cases.paths.empty()) return add_solutions(member, {place.name});
        sources.push_back(place.name);
    });
    catalog_.build_ahead(plugins);
    if (sources.empty()) return;
    // With --cases they are all solutions of one problem.
    members_.remove_if(
        [&](const BatchProblem& each) { return std::ranges::count(sources, each.place.name) > 0; });
    add_solutions(members_.emplace_back(BatchProblem{bare_place(), context.options_for("")}),
                  sources);
    is_alone_ = members_.size() == 1;
}

void Batch::load(PackageReader& reader) {
    std::map<std::string, int> uses;
    for_each([&](BatchProblem& member) {
        const SolutionSettings& asked = member.settings().solutions;
        const bool may_use_own = !asked.names_a_program() || !asked.solvers.empty();
        member.problem = load_problem(member.place, catalog_, member.settings().build, reader,
                                      may_use_own ? Submissions::read : Submissions::left_out);
        // Results are kept by id, and two days of a contest may each have a problem called "a".
        if (const int use = ++uses[member.problem.id]; use > 1) {
            member.problem.id += format(" ({})", use);
        }
    });
    for_each([&](BatchProblem& member) { add_given_cases(member, reader); });
}

void Batch::add_given_cases(BatchProblem& member, PackageReader& reader) {
    const Settings& settings = member.settings();
    if (const Words& paths = settings.cases.paths; !paths.empty()) {
        // What a glob after --cases leaves behind must not be judged on the first folder's cases.
        if (is_folder_of_cases(member.place) && !member.place.name.empty()) {
            throw Error(
                "{} has cases, and --cases names others; give each path of cases its own --cases",
                member.place.name);
        }
        auto& whole = given_[paths];
        if (!whole) {
            whole =
                std::make_shared<GivenCases>(find_given_cases(paths, settings.check.any(), reader));
        }
        auto share = share_of(*whole, {member.problem.id, member.place.short_name()},
                              names_of_others(member));
        member.given = share ? std::make_shared<GivenCases>(std::move(*share)) : whole;
    } else if (!member.place.is_plugin() && member.place.kind != Place::Kind::package &&
               !member.place.name.empty()) {
        const OwnCases own = own_cases_of(member);
        if (own.empty()) return;
        member.given =
            std::make_shared<GivenCases>(find_given_cases(own, settings.check.any(), reader));
    }
    if (member.given && member.given->package) {
        member.problem = under_rules_of(*member.given->package, member.problem);
    }
}

Words Batch::names_of_others(const BatchProblem& member) const {
    Words names = member.place.collection.empty() ? names_of_neighbours(member.place) : Words();
    for (const BatchProblem& other : members_) {
        if (&other != &member) {
            names = std::move(names) + Words{other.problem.id, other.place.short_name()};
        }
    }
    for (const Result& failure : failures_) names.push_back(failure.problem);
    return names;
}

Roster Batch::hand_in(const fs::path& download, PackageReader& reader, const Workspace& workspace) {
    std::vector<ProblemNames> problems;
    for (const BatchProblem& member : members_) {
        problems.push_back({member.problem.id, member.place.short_name()});
    }
    // What is for a problem that did not load must not be taken for another's.
    for (const Result& failure : failures_) problems.push_back({failure.problem});
    note_used(download);
    ClassWork work = read_class(download, problems, reader, workspace);
    auto solutions = work.solutions.begin();
    for (BatchProblem& member : members_) {
        member.handed_in = std::move(*solutions++);
        member.problem.tests.secret_files.push_back(fs::canonical(download));
    }
    return std::move(work.roster);
}

std::vector<Selection> Batch::select_each(
    const std::function<Purpose(const BatchProblem&)>& purpose_of) {
    std::vector<Selection> selections;
    for_each([&](const BatchProblem& member) {
        const Settings& settings = member.settings();
        if (const auto limit_s = settings.limits.cpu_s; limit_s >= 250.0 && selections.empty()) {
            log::warning("the time limit is {0} seconds; for milliseconds, write {0}ms", *limit_s);
        }
        const Place& place = member.place;
        // Several libraries may have one id.
        if (place.kind == Place::Kind::library) {
            log::info("{} is {}", member.problem.id, place.path.native());
        }
        if (is_folder_of_cases(place) && !settings.solutions.names_a_program()) {
            throw Error("{} has only cases; give a solution, as in -s sol.cpp", place.name);
        }
        if (place.kind == Place::Kind::solution && !member.given &&
            settings.generation.generators.empty() && !settings.check.interactor) {
            throw Error(
                "{0} has no cases; put them in {1}/, as 1.in and 1.out, or give --cases or an "
                "--interactor",
                place.name, fs::path(place.name).replace_extension().native());
        }
        selections.push_back(select(member.problem, settings, purpose_of(member),
                                    member.given.get(), member.handed_in));
    });
    return selections;
}

void Batch::for_each(const std::function<void(BatchProblem&)>& step) {
    for (auto member = members_.begin(); member != members_.end();) {
        const std::string& id = member->problem.id;
        const bool is_kept =
            attempt(id.empty() ? member->place.short_name() : id, [&] { step(*member); });
        member = is_kept ? std::next(member) : members_.erase(member);
    }
}

bool Batch::attempt(const std::string& problem, const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const Error& error) {
        if (is_alone_) throw;
        const bool is_the_sources_fault = error.code() == ExitCode::failure;
        failures_.push_back(
            {problem,
             {},
             "loading",
             {is_the_sources_fault ? Verdict::compile_error : Verdict::error, error.what()}});
        return false;
    }
}

ExitCode Batch::report_failures() const {
    ExitCode code = ExitCode::success;
    for (const Result& row : failures_) {
        log::error("{}", row.judgement.detail);
        const bool is_error = row.judgement.verdict == Verdict::error;
        code = std::max(code, is_error ? ExitCode::error : ExitCode::failure);
    }
    return code;
}

}  // namespace host
