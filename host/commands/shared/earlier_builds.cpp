#include "commands/shared/earlier_builds.hpp"

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/system/log.hpp"

namespace host {
namespace {

/// The folder that it was found in or, if it was named by itself, its own.
fs::path top_of(const Place& place) {
    return place.collection.empty() ? project_folder(place.path) : fs::canonical(place.collection);
}

/// A flag such as `-I lib` names a folder of today's copy. Were the earlier one built with that
/// too, no change to a shared header would ever show.
void use_own_headers(BatchProblem& earlier, const fs::path& today) {
    const fs::path top = top_of(earlier.place);
    for (auto& flag : std::get<BenchOptions>(earlier.options).batch.settings.build.flags) {
        const std::size_t start = std::min(flag.find('/'), flag.size());
        std::error_code unknown;
        const fs::path path = fs::weakly_canonical(flag.substr(start), unknown);
        if (!is_within(path, today) || is_within(path, top)) continue;
        const fs::path own = top / path.lexically_relative(today);
        if (fs::exists(own, unknown)) flag.erase(start).append(own);
    }
}

void add_solvers(Problem& problem, const Problem& earlier, const Words& chosen) {
    std::vector<Solution> both;
    for (const Solution& ours : problem.solutions) {
        both.push_back(ours);
        if (!is_plugin(ours.program)) continue;
        const auto theirs = std::ranges::find(earlier.solutions, ours.name, &Solution::name);
        if (theirs != earlier.solutions.end()) {
            both.emplace_back(*theirs).against = true;
        } else if (chosen.empty() || std::ranges::count(chosen, ours.name) > 0) {
            log::warning("the other build of {} has no solver '{}'", problem.id, ours.name);
        }
    }
    problem.solutions = std::move(both);
}

}  // namespace

std::vector<Place> without_earlier_copy(std::vector<Place> places, const std::string& against) {
    if (!is_folder(against)) return places;
    const fs::path folder = fs::canonical(against);
    std::erase_if(places, [&](const Place& place) {
        return !place.collection.empty() && is_within(place.path, folder) &&
               !is_within(top_of(place), folder);
    });
    return places;
}

void add_earlier_builds(Batch& batch, const std::string& against, const Context& context,
                        PackageReader& reader) {
    if (batch.members().empty()) return;
    auto places = find_places({against}, context.catalog(), reader);
    std::erase_if(places, std::not_fn(&Place::is_plugin));
    if (places.empty()) throw Error("--against takes plugins, and {} has none", against);
    const Place& first = batch.members().front().place;
    const auto is_namesake = [&](const Place& place) {
        return place.short_name() == first.short_name();
    };
    if (batch.is_alone() && std::ranges::any_of(places, is_namesake)) {
        std::erase_if(places, std::not_fn(is_namesake));  // the others need not be built
    }
    Batch earlier(places, context, [&](BatchProblem& member) {
        if (first.kind == Place::Kind::plugin_source) use_own_headers(member, top_of(first));
    });
    earlier.for_each([&](BatchProblem& member) {
        member.problem = load_problem(member.place, context.catalog(), member.settings().build,
                                      reader, Submissions::left_out);
    });
    batch.for_each([&](BatchProblem& member) {
        const std::string& id = member.problem.id;
        for (const BatchProblem& other : earlier.members()) {
            if (other.problem.id != id) continue;
            return add_solvers(member.problem, other.problem, member.settings().solutions.solvers);
        }
        for (const Result& failure : earlier.failures()) {
            if (failure.problem != member.place.short_name()) continue;
            throw Error("it cannot be compared: {}", failure.judgement.detail);
        }
        if (batch.is_alone()) {
            throw Error("--against needs another build of {}, and {} is not one", id, against);
        }
        log::warning("{} has no {}, which is timed alone", against, id);
    });
}

}  // namespace host
