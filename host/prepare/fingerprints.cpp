#include "prepare/fingerprints.hpp"

#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/hash.hpp"
#include "judge/read_case.hpp"
#include "process/wire.hpp"
#include "toolchain/plugin_source.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

/// Not `hash_of`, which would take a tenth of a second for each large case.
std::string digest_of(std::string_view text) {
    return format("{}:{:x} ", text.size(), std::hash<std::string_view>()(text));
}

std::string digest_of_files(const auto& paths) {
    std::string digests;
    for (const auto& path : paths) digests += is_file(path) ? digest_of(read_file(path)) : "- ";
    return digests;
}

/// Of the files that its words name. An installed program is left out: each machine has its own.
std::string portable_digest(const CommandLine& command) {
    Words files = command.words;
    std::erase_if(files, [](const fs::path& file) {
        return !is_file(file) || find_on_path(file.filename()) == file;
    });
    return digest_of_files(files);
}

std::string portable_digest(const PluginFunction& function) {
    const PluginFile& file = function.file;
    const auto source =
        file.source.empty() ? std::nullopt : find_plugin_source(file.source, file.flags);
    return source ? digest_of_files(source->files) : digest_of_files(Words{file.path});
}

/// A source that cannot be read has the same ERROR in every shard.
std::string portable_digest(const Source& source) try {
    const SourceSet set = find_sources(with_spare_sources(source));
    std::string digest = wire::encode(source.constants) + wire::encode(source.dialects) +
                         source.language + source.entry + digest_of_files(set.sources) +
                         digest_of_files(set.others);
    digest += portable_digest(source.arguments);
    for (const Overlay& overlay : source.overlays) {
        digest += wire::encode(overlay.flags) + overlay.entry + overlay.stem;
        for (const NamedFile& file : overlay.files) digest += digest_of_files(Words{file.path});
    }
    return digest;
} catch (const Error&) {
    return fs::is_directory(source.path) ? digest_of_files(files_under(source.path)) : "";
}

std::string portable_digest(const BuildFailure& /*failure*/) { return ""; }

std::string portable_digest(const Code& code) {
    return std::visit([](const auto& each) { return portable_digest(each); }, code) + '\n';
}

template <class Form>
std::string digest_of_judging(const JudgingOf<Form>& judging,
                              std::string (*of_program)(const Form&)) {
    std::string digest = wire::encode(judging.comparison) + wire::encode(judging.most_passes);
    for (const auto& checker : {judging.checker, judging.interactor}) {
        digest += !checker ? "none"
                           : of_program(checker->program) + wire::encode(checker->protocol) +
                                 wire::encode(checker->points);
    }
    digest += wire::encode(judging.communication);
    if (judging.grader) digest += of_program(*judging.grader);
    for (const CaseRules& rules : judging.case_rules) digest += fingerprint_of(rules);
    return digest;
}

std::string digest_of_recipe(CaseToMake recipe) {
    for (std::string* file : {&recipe.input, &recipe.answer}) *file = digest_of_files(Words{*file});
    return wire::encode(recipe);
}

}  // namespace

std::string fingerprint_of(const Built& program) {
    if (const auto* const function = std::get_if<PluginFunction>(&program)) {
        // A library may read files beside it. One that we built has a new path each time.
        const PluginFile& file = function->file;
        return hash_of(digest_of_files(Words{file.path}) + function->name +
                       (file.source.empty() ? file.path.native() : ""));
    }
    const auto* const command = std::get_if<CommandLine>(&program);
    if (!command) return "unbuilt";
    if (!command->fingerprint.empty()) return command->fingerprint;
    return hash_of(wire::encode(command->words) + wire::encode(command->code) +
                   portable_digest(*command));
}

std::string fingerprint_of_surroundings(const CommandLine& built) {
    const std::string& first = built.words.front();
    std::string digest = is_within(first, built.code.front().path) ? digest_of_files(Words{first})
                                                                   : wire::encode(stamp_of(first));
    for (const auto& [name, target] : built.links ? *built.links : std::vector<Link>()) {
        digest += name + digest_of_files(is_folder(target) ? files_under(target) : Paths{target});
    }
    return hash_of(digest + wire::encode(built.environment));
}

std::string fingerprint_of(const CaseText& text) {
    return digest_of(text.input) + (text.answer ? digest_of(*text.answer) : "");
}

std::string fingerprint_of(const CaseRules& rules) {
    CaseRules portable = rules;
    if (!rules.extra_files.empty()) {
        portable.extra_files = digest_of_files(files_under(rules.extra_files));
    }
    return hash_of(wire::encode(portable));
}

std::string fingerprint_of(const Case& stored, bool raw_input) try {
    if (const CaseToMake* const recipe = stored.recipe()) return digest_of_recipe(*recipe);
    return fingerprint_of(read_case(stored, raw_input));
} catch (const Error&) {
    return "";
}

std::string fingerprint_of(const JudgingOf<Built>& judging) {
    return hash_of(digest_of_judging(judging, fingerprint_of));
}

std::string fingerprint_of(const Selection& selection) {
    const Settings& settings = *selection.settings;
    std::string digest =
        selection.problem->id + digest_of_judging(selection.judging, portable_digest);
    const auto add = [&](const auto&... parts) { (wire::put(digest, parts), ...); };
    add(selection.io, selection.scoring, selection.points, selection.problem->limits.stated,
        settings.limits, settings.check, settings.generation, settings.cases.raw_input,
        settings.build.sanitize, settings.build.debug, settings.time_factors);
    // Each machine may keep the folders that the flags name in another place.
    for (const auto& flag : settings.build.flags) add(file_name_of(flag));
    for (const Case& each : selection.cases) {
        add(each.name, each.rules, each.groups, fingerprint_of(each, settings.cases.raw_input));
    }
    for (const Solution& solution : selection.solutions) add(solution.name, solution.claims);
    for (const Code* program : selection.programs()) add(portable_digest(*program));
    return hash_of(digest);
}

}  // namespace host
