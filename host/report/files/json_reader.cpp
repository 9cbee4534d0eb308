#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "model/scoring.hpp"
#include "report/files/results_files.hpp"

namespace host {
namespace {

using Parsed = nlohmann::json;

/// nlohmann would turn -1 or 2.5 into a count without a word.
template <class T>
T field(const Parsed& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end()) throw Error("'{}' is missing", key);
    if constexpr (std::is_unsigned_v<T> && !std::is_same_v<T, bool>) {
        if (!found->is_number_unsigned()) throw Error("'{}' is not a whole number", key);
    }
    try {
        return found->get<T>();
    } catch (const Parsed::type_error&) {
        throw Error("'{}' has the wrong type", key);
    }
}

bool has_value(const Parsed& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && !found->is_null();
}

template <class T>
T optional_field(const Parsed& object, const char* key) {
    return has_value(object, key) ? field<T>(object, key) : T();
}

template <class Enum, std::size_t Count>
Enum named_field(const Parsed& object, const char* key,
                 const std::array<std::string_view, Count>& names) {
    const auto name = field<std::string>(object, key);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) throw Error("'{}' is not a known {}", shorten(name, 40), key);
    return static_cast<Enum>(found - names.begin());
}

const Parsed& part(const Parsed& object, const char* key, Parsed::value_t type) {
    const auto found = object.find(key);
    if (found == object.end() || found->type() != type) {
        throw Error("'{}' is missing or has the wrong type", key);
    }
    return *found;
}

Run decode_run(const Parsed& object) {
    const Parsed& shard = part(object, "shard", Parsed::value_t::object);
    const Parsed& machine = part(object, "machine", Parsed::value_t::object);
    const Parsed& versions = part(object, "versions", Parsed::value_t::object);
    Run run;
    run.id = field<std::string>(object, "id");
    run.command = field<std::string>(object, "command");
    run.started = field<std::string>(object, "started");
    run.complete = field<bool>(object, "complete");
    run.scale = field<bool>(object, "scale");
    run.fail_fast = optional_field<bool>(object, "fail_fast");
    run.shard = {field<std::size_t>(shard, "number"), field<std::size_t>(shard, "count"),
                 field<std::string>(shard, "batch")};
    run.machine = {field<std::string>(machine, "name"), field<std::string>(machine, "cpu"),
                   field<std::size_t>(machine, "cores"), field<std::string>(machine, "system")};
    run.tasks_version = field<std::string>(versions, "tasks");
    run.abi_version = field<std::uint32_t>(versions, "abi");
    run.compiler = field<std::string>(versions, "compiler");
    if (object.contains("groups")) {
        for (const Parsed& group : part(object, "groups", Parsed::value_t::array)) {
            run.groups.push_back({field<std::string>(group, "name"), field<double>(group, "points"),
                                  optional_field<std::string>(group, "problem")});
        }
    }
    run.tools = optional_field<std::map<std::string, std::string>>(object, "languages");
    run.start_files = optional_field<std::map<std::string, std::string>>(object, "start_files");
    run.roster.problems = optional_field<Words>(object, "problems");
    for (const Parsed& each : object.contains("students")
                                  ? part(object, "students", Parsed::value_t::array)
                                  : Parsed()) {
        const auto text = [&](const char* key) { return field<std::string>(each, key); };
        run.roster.students.push_back({text("name"), text("id"), text("solver"), text("folder"),
                                       field<Words>(each, "unsent"), field<Words>(each, "notes")});
    }
    if (run.shard.number < 1 || run.shard.number > run.shard.count ||
        run.shard.count > most_shards) {
        throw Error("there is no shard {}/{}", run.shard.number, run.shard.count);
    }
    return run;
}

Timing decode_timing(const Parsed& row) {
    Timing timing{named_field<TimeKind>(row, "time_kind", time_kind_names),
                  field<std::vector<double>>(row, "times"),
                  field<std::size_t>(row, "inputs"),
                  field<double>(row, "input_bytes"),
                  field<std::string>(row, "input_hash"),
                  field<std::string>(row, "checked_against")};
    if (has_value(row, "busy_share")) timing.busy_share = field<double>(row, "busy_share");
    const auto is_plausible = [](double seconds) { return seconds > 1e-15 && seconds < 1e15; };
    if (timing.times.empty() || !std::ranges::all_of(timing.times, is_plausible)) {
        throw Error("'times' must hold positive numbers");
    }
    return timing;
}

Evidence decode_evidence(const Parsed& row) {
    Evidence evidence{
        .dialogue = optional_field<std::string>(row, "dialogue"),
        .earlier_dialogue_lines = optional_field<std::size_t>(row, "earlier_dialogue_lines"),
        .hint = optional_field<std::string>(row, "hint")};
    if (!row.contains("excerpts")) return evidence;
    const Parsed& excerpts = part(row, "excerpts", Parsed::value_t::object);
    for (const auto& [key, member] : excerpts_of_evidence) {
        if (!excerpts.contains(key)) continue;
        const Parsed& excerpt = part(excerpts, key, Parsed::value_t::object);
        const auto text = [&](const char* name) {
            return printable_lines(field<std::string>(excerpt, name));
        };
        evidence.*member = Excerpt{text("before"), text("marked"), text("after"),
                                   field<std::size_t>(excerpt, "first_line"),
                                   field<std::size_t>(excerpt, "lines")};
    }
    return evidence;
}

Result decode_result(const Parsed& row, std::size_t runs) {
    Result result{field<std::string>(row, "problem"),
                  field<std::string>(row, "solver"),
                  field<std::string>(row, "case"),
                  {named_field<Verdict>(row, "verdict", verdict_names),
                   optional_field<std::string>(row, "detail"),
                   optional_field<std::string>(row, "stderr"),
                   {optional_field<double>(row, "wall_s"), optional_field<double>(row, "cpu_s"),
                    field<std::uint64_t>(row, "memory_bytes")}},
                  optional_field<std::size_t>(row, "run"),
                  optional_field<bool>(row, "against")};
    if (result.run >= runs) throw Error("there is no run {}", result.run);
    if (has_value(row, "score")) result.judgement.score = field<double>(row, "score");
    result.judgement.message = optional_field<std::string>(row, "message");
    if (has_value(row, "points")) result.judgement.points = field<double>(row, "points");
    if (row.contains("excerpts") || row.contains("dialogue")) {
        result.judgement.evidence = decode_evidence(row);
    }
    result.judgement.is_reused = optional_field<bool>(row, "reused");
    result.is_as_declared = optional_field<bool>(row, "excused");
    result.piece = optional_field<std::uint32_t>(row, "piece");
    if (has_value(row, "group")) result.groups = {field<std::string>(row, "group")};
    if (has_value(row, "groups")) result.groups = field<Words>(row, "groups");
    result.has_wall_s = has_value(row, "wall_s");
    result.has_cpu_s = has_value(row, "cpu_s");
    if (row.contains("size")) result.size = field<std::uint64_t>(row, "size");
    if (row.contains("generator")) result.generator = field<std::string>(row, "generator");
    if (row.contains("times")) {
        if (!result.judgement.accepted() && result.judgement.verdict != Verdict::unchecked) {
            throw Error("a row that failed has times");
        }
        result.timing = decode_timing(row);
    }
    return result;
}

GroupResult decode_grade(const Parsed& object, std::string name) {
    return {std::move(name), named_field<Verdict>(object, "verdict", verdict_names),
            field<double>(object, "score"),
            has_value(object, "max_score") ? field<double>(object, "max_score") : unbounded};
}

SolutionResult decode_graded(const Parsed& object, std::size_t runs) {
    const GroupResult whole = decode_grade(object, "");
    SolutionResult result{field<std::string>(object, "problem"),
                          field<std::string>(object, "solver"),
                          field<std::size_t>(object, "run"),
                          whole.verdict,
                          whole.score,
                          whole.max_score};
    if (result.run >= runs) throw Error("there is no run {}", result.run);
    if (object.contains("groups")) {
        for (const Parsed& group : part(object, "groups", Parsed::value_t::array)) {
            result.groups.push_back(decode_grade(group, field<std::string>(group, "name")));
        }
    }
    if (has_value(object, "as_expected")) result.as_expected = field<bool>(object, "as_expected");
    result.detail = optional_field<std::string>(object, "detail");
    const Parsed& margin = part(object, "margin", Parsed::value_t::object);
    result.margin = {named_field<TimeMargin::Declared>(margin, "declared", TimeMargin::names),
                     field<double>(margin, "limit_s"), field<double>(margin, "stopped_at_s")};
    return result;
}

Results decode(const Parsed& document) {
    Results results;
    if (document.contains("runs")) {
        for (const Parsed& run : part(document, "runs", Parsed::value_t::array)) {
            results.runs.push_back(decode_run(run));
        }
    } else {
        results.runs.emplace_back().command = "test";
        results.runs.back().complete = true;
    }
    for (const Parsed& row : part(document, "results", Parsed::value_t::array)) {
        results.rows.push_back(decode_result(row, results.runs.size()));
    }
    if (!document.contains("solutions")) return results;
    // A package's totals are read back, since they cannot be computed again from the rows.
    for (const Parsed& solution : part(document, "solutions", Parsed::value_t::array)) {
        if (solution.contains("margin")) {
            results.graded.push_back(decode_graded(solution, results.runs.size()));
        }
    }
    return results;
}

}  // namespace

Results load_results(const fs::path& path) {
    const auto name = input_name(path);
    std::string text;
    try {
        text = read_file(path);
    } catch (const Failure& too_large) {
        throw Error("{}", too_large.what());
    }
    std::uint64_t version = 0;
    try {
        // Not ordered_json, whose objects copy their values, recursively, as they grow.
        const auto document = Parsed::parse(text);
        version = field<std::uint64_t>(document, "format");
        if (version == 0) throw Error("there is no format 0");
        // Format 2 only adds to format 1.
        if (version <= results_format) return decode(document);
    } catch (const Parsed::parse_error& error) {
        const auto [line, column] = position_in(text, error.byte - 1);
        throw Error("{}:{}:{}: this is not valid JSON; {}", name, line, column,
                    is_text(text) ? "the file is damaged, or not from --json" : "save it as UTF-8");
    } catch (const std::exception& error) {
        throw Error("{} is damaged, or not from tasks: {}", name, error.what());
    }
    throw Error("{} has results format {}, newer than this tasks reads ({}); upgrade tasks", name,
                version, results_format);
}

}  // namespace host
