// problem.yaml, the limits and the validators.
#include "packages/kattis/kattis.hpp"

#include <cctype>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/text/text.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

struct ProblemKind {
    bool is_custom = false;
    bool is_interactive = false;
    bool is_multi_pass = false;
    bool is_scored = false;
    bool validator_scores = false;
};

bool is_legacy_version(const Setting& version) {
    const std::string name = version.text_or("legacy");
    if (is_one_of(name, {"legacy", "legacy-icpc"})) return true;
    if (!is_one_of(name, {"2023-07-draft", "2023-07", "2025-09"})) {
        version.fail(format("version '{}' is not supported", name));
    }
    return false;
}

ProblemKind read_kind(const Setting& settings) {
    ProblemKind kind;
    for (const Setting* const setting : {&settings["type"], &settings["validation"]}) {
        for (const std::string& word : setting->words()) {
            kind.is_custom |= word == "custom";
            kind.is_interactive |= word == "interactive";
            kind.is_multi_pass |= word == "multi-pass";
            kind.is_scored |= word == "scoring";
            kind.validator_scores |= word == "score";
            if (!is_one_of(word, {"custom", "default", "interactive", "multi-pass", "pass-fail",
                                  "score", "scoring"})) {
                setting->fail(format("'{}' problems are not supported", word));
            }
        }
    }
    kind.is_custom |= kind.is_interactive || kind.is_multi_pass || kind.validator_scores;
    return kind;
}

/// A name or a source may be a list or a map of texts. This takes the English one, or the first.
std::string text_to_show(const Setting& setting) {
    if (setting.is_list()) return setting.items().empty() ? "" : text_to_show(setting.items()[0]);
    if (!setting.is_map()) return setting.text_or("");
    if (const Setting& usual = setting.any_of({"en", "name"})) return text_to_show(usual);
    return setting.entries().empty() ? "" : text_to_show(setting.entries()[0]);
}

std::vector<Constant> read_constants(const Setting& map) {
    std::vector<Constant> constants;
    const auto add = [&](const std::string& name, const Setting& value) {
        // Constants within constants could double a file's size at each replacement.
        if (mentions(value.text(), "{{")) value.fail("a constant cannot hold another");
        constants.push_back({"{{" + name + "}}", value.value()});
    };
    for (const Setting& constant : map.entries()) {
        if (!constant.is_map()) {
            add(constant.key(), constant);
            add(constant.key() + ".value", constant);
            continue;
        }
        for (const Setting& variant : constant.entries()) {
            if (variant.key() == "value") add(constant.key(), variant);
            add(constant.key() + '.' + variant.key(), variant);
        }
    }
    return constants;
}

/// A package may state its time limit in three files. The first that is read wins.
void state_time_limit(Problem& problem, std::string_view text, const fs::path& file,
                      std::size_t line) {
    const auto seconds = parse_number(trimmed(text));
    if (!seconds || *seconds <= 0 || *seconds > 1e9) {
        throw Error("{}:{}: timelimit: expected a number of seconds, not '{}'", file.native(), line,
                    shorten(trimmed(text), 40));
    }
    auto& stated = problem.limits.stated.cpu_s;
    if (!stated) stated = seconds;
    if (stated != seconds) {
        add_note(problem, "{} gives a time limit of {} s, but {} s comes first",
                 file.filename().native(), *seconds, *stated);
    }
}

void read_domjudge_settings(Problem& problem) {
    const fs::path file = problem.path / "domjudge-problem.ini";
    if (!is_file(file)) return;
    const std::string text = read_settings(file);
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) continue;
        const std::string_view key = trimmed(line.substr(0, equals));
        std::string_view value = trimmed(line.substr(equals + 1));
        if (value.starts_with('"') || value.starts_with('\'')) {
            value = value.substr(1, value.find(value[0], 1) - 1);
        } else {
            value = trimmed(value.substr(0, value.find(';')));
        }
        if (value.empty()) continue;
        if (key == "timelimit") state_time_limit(problem, value, file, number);
        if (key == "name" && problem.about.title.empty()) problem.about.title = value;
        if (key.starts_with("special_")) {
            throw Error("{}:{}: {}: scripts that live on a DOMjudge server are not supported",
                        file.native(), number, key);
        }
    }
}

void read_kattis_limits(KattisPackage& package) {
    Problem& problem = package.problem;
    const Setting& limits = package.settings["limits"];
    limits.refuse_other_keys({"code", "compilation_memory", "compilation_time", "generator_time",
                              "memory", "output", "time_limit", "time_multiplier",
                              "time_multipliers", "time_resolution", "time_safety_margin",
                              "validation_memory", "validation_output", "validation_passes",
                              "validation_time"});
    problem.limits.stated.memory_bytes = limits["memory"].mebibytes_or(2048);
    problem.limits.stated.output_bytes = limits["output"].mebibytes_or(8);
    problem.limits.of_helpers = {limits["validation_time"].positive_or(60),
                                 limits["validation_memory"].mebibytes_or(2048)};

    if (limits["time_limit"]) problem.limits.stated.cpu_s = limits["time_limit"].positive();
    read_domjudge_settings(problem);
    if (const fs::path file = problem.path / ".timelimit"; is_file(file)) {
        state_time_limit(problem, read_settings(file), file, 1);
    }

    const Setting& multipliers = limits["time_multipliers"];
    multipliers.refuse_other_keys({"ac_to_time_limit", "time_limit_to_tle"});
    problem.limits.time_margin = multipliers["time_limit_to_tle"].positive_or(
        limits["time_safety_margin"].positive_or(package.is_legacy ? 2 : 1.5));
    const TimeLimitRule rule{multipliers["ac_to_time_limit"].positive_or(
                                 limits["time_multiplier"].positive_or(package.is_legacy ? 5 : 2)),
                             limits["time_resolution"].positive_or(1)};
    if (!problem.limits.stated.cpu_s) problem.limits.time_rule = rule;
}

bool is_jury_program(const fs::path& path) {
    return is_file(path / "build") || is_file(path / "run") || !language_of_program(path).empty();
}

Source jury_program(const KattisPackage& package, const fs::path& path) {
    Source source = package.program_at(path);
    source.may_have_scripts = true;
    return source;
}

/// For the name "grader": the folder grader/ as a program, or else the one program in graders/.
std::optional<Source> sole_program(KattisPackage& package, const std::string& name) {
    const fs::path itself = package.problem.path / name;
    if (const auto entries = package.entries(itself); !entries.empty()) {
        const bool is_wrapped = entries.size() == 1 && is_folder(entries[0]);
        return jury_program(package, is_wrapped ? entries[0] : itself);
    }
    const fs::path folder = package.problem.path / (name + 's');
    auto programs = package.entries(folder);
    std::erase_if(programs, [](const fs::path& path) { return !is_jury_program(path); });
    if (programs.size() > 1) {
        throw Error("{} has {} programs, and only one is supported", folder.native(),
                    programs.size());
    }
    if (programs.empty()) return std::nullopt;
    return jury_program(package, programs[0]);
}

void read_output_validator(KattisPackage& package, const ProblemKind& kind) {
    Problem& problem = package.problem;
    if (package.is_legacy && !kind.is_custom) {
        if (!entries_of(problem.path / "output_validators").empty() ||
            !entries_of(problem.path / "output_validator").empty()) {
            add_note(
                problem,
                "the output validator is not used, as problem.yaml lacks 'validation: custom'");
        }
        return;
    }
    const auto source = sole_program(package, "output_validator");
    if (!source) {
        if (!kind.is_custom) return;
        package.settings.any_of({"validation", "type"})
            .fail("this needs an output validator, and the package has none");
    }
    Checker validator{*source, Protocol::kattis, Points::forbidden};
    if (kind.is_scored && !package.is_legacy) validator.points = Points::as_given;
    if (kind.validator_scores) validator.points = Points::required_of_any_sign;
    if (kind.is_interactive) {
        problem.judging.interactor = validator;
    } else {
        problem.judging.checker = validator;
    }
    if (kind.is_multi_pass) {
        const Setting& passes = package.settings["limits"]["validation_passes"];
        problem.judging.most_passes = passes ? passes.count() : 2;
        if (problem.judging.most_passes < 2) passes.fail("it has to be 2 or more");
    }
}

void read_input_validators(KattisPackage& package) {
    Problem& problem = package.problem;
    for (const char* const folder : {"input_validators", "input_format_validators"}) {
        for (const fs::path& path : package.entries(problem.path / folder)) {
            const std::string name = path.filename();
            const std::string extension = path.extension();
            if (is_one_of(extension, {".ctd", ".viva"})) {
                problem.generation.validators.push_back({name, std::nullopt, Protocol::kattis});
            } else if (is_jury_program(path)) {
                problem.generation.validators.push_back(
                    {name, jury_program(package, path), Protocol::kattis});
            } else if (!is_one_of(extension, {".h", ".hpp", ".md"})) {
                add_note(problem, "{}/{} is not a program", folder, name);
            }
        }
    }
}

void refuse_unsupported_parts(const KattisPackage& package) {
    const Setting& settings = package.settings;
    settings.refuse_other_keys({"allow_file_writing", "constants", "embargo-until", "embargo_until",
                                "grading", "languages", "limits", "name", "oj-lab-metadata",
                                "problem_format_version", "rights_owner", "scoring", "short-name",
                                "source", "source_url", "type", "validation", "validator_flags"});
    const Setting& grading = settings.any_of({"grading", "scoring"});
    grading.refuse_other_keys({"objective", "show_test_data_groups"});
    if (grading["objective"].text_or("max") != "max") {
        grading["objective"].fail("only problems in which a higher score is better are supported");
    }
    if (const fs::path folder = package.problem.path / "static_validator";
        !entries_of(folder).empty()) {
        throw Error("{}: static validators are not supported", folder.native());
    }
}

}  // namespace

std::vector<fs::path> KattisPackage::entries(const fs::path& folder) {
    const auto is_allowed = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '-';
    };
    std::vector<fs::path> kept;
    for (const fs::path& entry : entries_of(folder)) {
        if (!has_strict_names || std::ranges::all_of(entry.filename().native(), is_allowed)) {
            kept.push_back(entry);
        } else {
            add_note(problem, "{} is passed over, as a name may have only letters, digits and _.-",
                     entry.lexically_relative(problem.path).native());
        }
    }
    return kept;
}

Source KattisPackage::program_at(const fs::path& path) const {
    Source source = source_at(path);
    source.dialects = dialects;
    source.constants = constants;
    source.runs_among_its_files = true;
    return source;
}

void read_kattis(Problem& problem) {
    KattisPackage package{problem, Setting::load(problem.path / "problem.yaml")};
    const Setting& settings = package.settings;
    package.is_legacy = is_legacy_version(settings["problem_format_version"]);
    package.has_strict_names = !package.is_legacy;
    package.dialects = {"pypy"};
    refuse_unsupported_parts(package);
    const ProblemKind kind = read_kind(settings);
    package.constants = read_constants(settings["constants"]);
    problem.about.title = text_to_show(settings["name"]);
    problem.about.source = text_to_show(settings["source"]);
    problem.tests.scoring.gives_points = kind.is_scored;

    read_kattis_limits(package);
    read_output_validator(package, kind);
    read_input_validators(package);
    if (auto grader = sole_program(package, "grader")) problem.judging.grader = std::move(*grader);
    read_kattis_groups(package, *read_kattis_cases(package));
    read_kattis_submissions(package);
    keep_secret(problem, {"data", "generators", "submissions"});
}

}  // namespace host::packages
