#include "prepare/shards.hpp"

#include <ranges>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/text/hash.hpp"
#include "judge/read_case.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

/// Of its sources. An executable is left out: each machine may have built its own.
std::string digest_of(const Program& program) {
    std::vector<fs::path> texts;
    if (const auto* const source = std::get_if<Source>(&program)) {
        texts = fs::is_directory(source->path) ? files_under(source->path)
                                               : std::vector<fs::path>{source->path};
    } else if (const auto* const command = std::get_if<CommandLine>(&program)) {
        for (const auto& file : command->code | std::views::drop(1)) texts.emplace_back(file.path);
    }
    std::string digest;
    for (const auto& file : texts) digest += hash_of(read_file(file));
    return digest;
}

/// Empty if it is yet to be made, or is faulty. The shard that has to judge it will report that.
std::string digest_of(const Case& stored, bool raw_input) try {
    const CaseText text = read_case(stored, raw_input);
    return hash_of(text.input) + hash_of(text.answer.value_or(""));
} catch (const Error&) {
    return "";
}

}  // namespace

void ShardPicker::note(std::string_view fact) { descriptions_.append(fact).push_back('\n'); }

void ShardPicker::note(std::string_view task, const Solution& solution) {
    note(format("{} {}", task, solution.name));
    if (is_sharing()) note(digest_of(solution.program));
}

void ShardPicker::note_rules(const Problem& problem, const JudgingOptions& judging) {
    if (!is_sharing()) return;
    for (const Case& each : problem.cases) {
        note(format("{} {}", each.name, digest_of(each, problem.raw_input)));
    }
    if (const auto* const checker = std::get_if<CheckerProgram>(&problem.checker)) {
        note(digest_of(checker->program));
    }
    if (problem.interactor) note(digest_of(problem.interactor->program));
    for (const Limits& limits : {problem.limits, problem.chosen_limits}) {
        note(format("{} {}", limits.cpu_s.value_or(0), limits.memory_bytes.value_or(0)));
    }
    note(format("{} {}", problem.io.input_file, problem.io.output_file));
    note(format("{} {} {} {} {} {} {}", judging.exact, judging.tolerance.value_or(-1),
                judging.checker.value_or(""), judging.interactor.value_or(""),
                static_cast<int>(judging.protocol.value_or(Protocol::testlib)), judging.sanitize,
                judging.raw_input));
}

bool ShardPicker::takes(std::string_view description) {
    note(description);
    return seen_++ % shard_.count == shard_.number - 1;
}

Shard ShardPicker::shard() const { return {shard_.number, shard_.count, hash_of(descriptions_)}; }

}  // namespace host
