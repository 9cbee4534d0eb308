#include "report/json.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/position.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "report/json_text.hpp"
#include "stats/summary.hpp"

namespace host {
namespace {

using Parsed = nlohmann::json;

Json encode(const Run& run) {
    const auto& [name, cpu, cores, system] = run.machine;
    return {
        {"id", run.id},
        {"command", run.command},
        {"started", run.started},
        {"complete", run.complete},
        {"scale", run.scale},
        {"shard",
         {{"number", run.shard.number}, {"count", run.shard.count}, {"batch", run.shard.batch}}},
        {"machine", {{"name", name}, {"cpu", cpu}, {"cores", cores}, {"system", system}}},
        {"versions",
         {{"tasks", run.tasks_version}, {"abi", run.abi_version}, {"compiler", run.compiler}}}};
}

/// The keys that hyperfine has too.
void add_times(Json& row, const Timing& timing, const stats::Summary& summary) {
    row.update({{"mean", summary.mean},
                {"stddev", summary.stddev},
                {"median", summary.median.value},
                {"min", summary.min},
                {"max", summary.max},
                {"times", timing.times}});
}

void add_timing(Json& row, const Timing& timing) {
    const auto summary = stats::summarise(timing.times);
    const auto interval = summary.median.interval;
    row.update({{"time_kind", time_kind_names[static_cast<std::size_t>(timing.kind)]},
                {"checked_against", timing.checked_against},
                {"inputs", timing.inputs},
                {"input_bytes", timing.input_bytes},
                {"input_hash", timing.input_hash},
                {"median_interval", interval ? Json{interval->low, interval->high} : Json()}});
    add_times(row, timing, summary);
}

void add_parameters(Json& row, const Result& result) {
    if (result.size) row["parameters"]["size"] = std::to_string(*result.size);
}

Json or_null(std::optional<double> number) { return number ? Json(*number) : Json(); }

Json encode(const Result& result, const Results& results) {
    const Judgement& judgement = result.judgement;
    Json row{{"problem", result.problem},
             {"solver", result.solver},
             {"case", result.case_name},
             {"verdict", name_of(judgement.verdict)},
             {"wall_s", or_null(results.wall_s(result))},
             {"cpu_s", or_null(results.cpu_s(result))},
             {"memory_bytes", judgement.usage.memory_bytes},
             {"run", result.run}};
    row["score"] = judgement.score;
    if (!judgement.message.empty()) row["message"] = judgement.message;
    if (!judgement.detail.empty()) row["detail"] = judgement.detail;
    if (!judgement.diagnostics.empty()) row["stderr"] = judgement.diagnostics;
    if (results.is_bench(result)) row["command"] = result.label();
    if (result.against) row["against"] = true;
    if (result.size) row["size"] = *result.size;
    add_parameters(row, result);
    if (result.timing) add_timing(row, *result.timing);
    return row;
}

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
    run.shard = {field<std::size_t>(shard, "number"), field<std::size_t>(shard, "count"),
                 field<std::string>(shard, "batch")};
    run.machine = {field<std::string>(machine, "name"), field<std::string>(machine, "cpu"),
                   field<std::size_t>(machine, "cores"), field<std::string>(machine, "system")};
    run.tasks_version = field<std::string>(versions, "tasks");
    run.abi_version = field<std::uint32_t>(versions, "abi");
    run.compiler = field<std::string>(versions, "compiler");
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
    const auto is_plausible = [](double seconds) { return seconds > 1e-15 && seconds < 1e15; };
    if (timing.times.empty() || !std::ranges::all_of(timing.times, is_plausible)) {
        throw Error("'times' must hold positive numbers");
    }
    return timing;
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
    result.has_wall_s = has_value(row, "wall_s");
    result.has_cpu_s = has_value(row, "cpu_s");
    if (row.contains("size")) result.size = field<std::uint64_t>(row, "size");
    if (row.contains("times")) {
        if (!result.judgement.accepted() && result.judgement.verdict != Verdict::unchecked) {
            throw Error("a row that failed has times");
        }
        result.timing = decode_timing(row);
    }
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
    return results;
}

}  // namespace

std::string to_json(const Results& results) {
    // One row to a line: it reads and diffs well, and no tree of the whole is ever built.
    std::string text = format("{{\"format\": {},\n\"runs\": [", results_format);
    for (const Run& run : results.runs) {
        text += (&run == results.runs.data() ? "\n" : ",\n") + dump(encode(run));
    }
    text += "\n],\n\"results\": [";
    for (const Result& row : results.rows) {
        text += (&row == results.rows.data() ? "\n" : ",\n") + dump(encode(row, results));
    }
    return text + "\n]}\n";
}

std::string to_hyperfine(const Results& results) {
    std::string rows;
    for (const Result& result : results.rows) {
        if (!result.timing) continue;
        Json row{{"command", result.label()}};
        add_parameters(row, result);
        add_times(row, *result.timing, stats::summarise(result.timing->times));
        rows += (rows.empty() ? "\n" : ",\n") + dump(row);
    }
    return "{\"results\": [" + rows + "\n]}\n";
}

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
        if (version == results_format) return decode(document);
        if (version == 0) throw Error("there is no format 0");
    } catch (const Json::parse_error& error) {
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
