#include <utility>

#include "base/text/text.hpp"
#include "report/files/json_text.hpp"
#include "report/files/results_files.hpp"
#include "stats/summary.hpp"

namespace host {
namespace {

Json encode(const Run& run) {
    const auto& [name, cpu, cores, system] = run.machine;
    Json object{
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
    if (run.fail_fast) object["fail_fast"] = true;
    for (const auto& [group, points, problem] : run.groups) {
        object["groups"].push_back({{"name", group}, {"points", points}});
        if (!problem.empty()) object["groups"].back()["problem"] = problem;
    }
    if (!run.tools.empty()) object["languages"] = run.tools;
    if (!run.start_files.empty()) object["start_files"] = run.start_files;
    if (!run.roster.students.empty()) object["problems"] = run.roster.problems;
    for (const Student& each : run.roster.students) {
        object["students"].push_back({{"name", each.name},
                                      {"id", each.id},
                                      {"solver", each.label},
                                      {"folder", each.folder},
                                      {"unsent", each.unsent},
                                      {"notes", each.notes}});
    }
    return object;
}

Json encode(const SolutionResult& result) {
    Json object{{"problem", result.problem},
                {"solver", result.solver},
                {"run", result.run},
                {"verdict", name_of(result.verdict)},
                {"score", result.score},
                {"max_score", result.max_score},
                {"as_expected", or_null(result.as_expected)}};
    if (!result.detail.empty()) object["detail"] = result.detail;
    if (!result.start_file.empty()) object["start_file"] = result.start_file;
    if (const auto& margin = result.margin) {
        object["margin"] = {
            {"declared", TimeMargin::names.at(static_cast<std::size_t>(margin->declared))},
            {"limit_s", margin->limit_s},
            {"stopped_at_s", margin->stopped_at_s}};
    }
    for (const auto& [name, verdict, score, max_score] : result.groups) {
        object["groups"].push_back({{"name", name},
                                    {"verdict", name_of(verdict)},
                                    {"score", score},
                                    {"max_score", max_score}});
    }
    return object;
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
    if (timing.busy_share) row["busy_share"] = *timing.busy_share;
    add_times(row, timing, summary);
}

void add_parameters(Json& row, const Result& result) {
    if (result.size) row["parameters"]["size"] = std::to_string(*result.size);
}

void encode_evidence(Json& row, const Evidence& evidence) {
    for (const auto& [key, member] : excerpts_of_evidence) {
        const auto& excerpt = evidence.*member;
        if (!excerpt) continue;
        row["excerpts"][key] = {{"before", excerpt->before},
                                {"marked", excerpt->marked},
                                {"after", excerpt->after},
                                {"first_line", excerpt->first_line},
                                {"lines", excerpt->lines}};
    }
    if (!evidence.dialogue.empty()) row["dialogue"] = evidence.dialogue;
    if (evidence.earlier_dialogue_lines > 0) {
        row["earlier_dialogue_lines"] = evidence.earlier_dialogue_lines;
    }
    if (!evidence.hint.empty()) row["hint"] = evidence.hint;
}

Json encode(const Result& result, const Results& results) {
    const Judgement& judgement = result.judgement;
    Json row{{"problem", result.problem},
             {"solver", result.solver.str()},
             {"case", result.case_name},
             {"verdict", name_of(judgement.verdict)},
             {"wall_s", or_null(results.wall_s(result))},
             {"cpu_s", or_null(results.cpu_s(result))},
             {"memory_bytes", judgement.usage.memory_bytes},
             {"run", result.run}};
    if (result.piece > 0) row["piece"] = result.piece;
    row["group"] = result.groups.empty() ? Json() : Json(result.groups.front());
    if (result.groups.size() > 1) row["groups"] = result.groups;
    row["score"] = judgement.score;
    if (judgement.points) row["points"] = *judgement.points;
    if (result.is_as_declared && result.failed()) row["excused"] = true;
    if (judgement.is_reused) row["reused"] = true;
    if (judgement.evidence) encode_evidence(row, *judgement.evidence);
    if (!judgement.message.empty()) row["message"] = judgement.message.str();
    if (!judgement.detail.empty()) row["detail"] = judgement.detail;
    if (!judgement.diagnostics.empty()) row["stderr"] = judgement.diagnostics.str();
    if (results.is_bench(result)) row["command"] = result.label();
    if (result.against) row["against"] = true;
    if (result.size) row["size"] = *result.size;
    if (!result.generator.empty()) row["generator"] = result.generator.str();
    add_parameters(row, result);
    if (result.timing) add_timing(row, *result.timing);
    return row;
}

}  // namespace

void write_json(const Results& results, const Analysis& analysis, const TextSink& sink) {
    // One row to a line: it reads and diffs well, and no tree of the whole is ever built.
    const auto list = [&](std::string_view name, const auto& items, const auto& encode_one) {
        sink(format(",\n\"{}\": [", name));
        std::string_view gap = "\n";
        for (const auto& item : items) {
            sink(std::exchange(gap, ",\n"));
            sink(dump(encode_one(item)));
        }
        sink("\n]");
    };
    sink(format("{{\"format\": {}", results_format));
    list("runs", results.runs, [](const Run& run) { return encode(run); });
    list("solutions", analysis.totals, [](const Total& total) { return encode(total.result); });
    list("results", results.rows, [&](const Result& row) { return encode(row, results); });
    sink("}\n");
}

std::string to_hyperfine(const Results& results, const Analysis& /*analysis*/) {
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

}  // namespace host
