// task.yaml, and the programs in check/ and gen/.
#include "packages/cms/cms.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

/// A source is preferred, since a binary may be for another machine.
std::optional<fs::path> find_program(const fs::path& root, Names folders, Names stems) {
    std::optional<fs::path> binary;
    for (const std::string_view folder : folders) {
        for (const fs::path& path : entries_of(root / folder)) {
            if (!is_file(path) || !is_one_of(path.stem().native(), stems)) continue;
            if (!language_of_file(path).empty()) return path;
            if (!path.has_extension()) binary = path;
        }
    }
    return binary;
}

Code cms_program(const fs::path& path) {
    if (path.has_extension()) return cms_source_at(path);
    return CommandLine{.words = {path}, .code = {{path}}};
}

/// A generator or a validator may import or read the files beside it.
Code with_neighbours(const fs::path& path) {
    if (!path.has_extension()) return cms_program(path);
    Source source = cms_source_at(path);
    source.runs_among_its_files = true;
    auto files = files_below(path.parent_path());
    std::erase_if(files, [&](const NamedFile& file) {
        return file.path == path || file.name == "GEN" || is_linked_in(file.path);
    });
    if (!files.empty()) source.overlays.push_back({.language = "", .files = std::move(files)});
    return source;
}

void refuse_other_task_types(const fs::path& root, const Setting& settings) {
    const auto refuse = [](const fs::path& sign, std::string_view what) {
        throw Error("{}: {} are not supported", sign.native(), what);
    };
    const auto refuse_program = [&](Names folders, std::string_view stem, std::string_view what) {
        if (const auto found = find_program(root, folders, {stem})) refuse(*found, what);
    };
    refuse_program({"check", "cor"}, "controller", "tasks with a controller");
    refuse_program({"sol"}, "manager", "two-step tasks");
    if (is_file(root / "task.toml")) refuse(root / "task.toml", "tasks described in TOML");
    for (const char* const name : {"gen/cases.gen", "gen/gen.toml"}) {
        if (is_file(root / name)) refuse(root / name, "lists of cases other than gen/GEN");
    }
    if (settings["output_only"].is_true()) {
        settings["output_only"].fail("output-only tasks are not supported");
    }
    if (const Setting& type = settings["task_type"];
        !is_one_of(to_lower(type.text_or("batch")), {"batch", "communication"})) {
        type.fail(format("{} tasks are not supported", type.text()));
    }
    settings.refuse_other_keys(
        {// These are read.
         "infile", "memlimit", "memory_limit", "n_input", "name", "nome", "nome_breve", "outfile",
         "output_only", "score_type", "score_type_parameters", "task_type", "time_limit", "timeout",
         "title", "total_value", "num_processes", "user_io",
         // These are about running a contest, or about other kinds of task.
         "controller_memory_limit", "controller_process_limit", "controller_time_limit",
         "controller_wall_time_limit", "feedback_level", "interactive_concurrent",
         "max_submission_number", "max_user_test_number", "min_submission_interval",
         "min_user_test_interval", "primary_language", "public_testcases", "risultati",
         "score_mode", "score_precision", "syllabuslevel", "token_gen_initial",
         "token_gen_interval", "token_gen_max", "token_gen_number", "token_gen_time",
         "token_initial", "token_max", "token_max_number", "token_min_interval", "token_mode",
         "token_total"});
}

/// An absent key means the usual file, and an empty one the standard stream.
std::string io_file(const Setting& setting, std::string_view usual) {
    if (!setting && !setting.key().empty()) return "";
    std::string name = setting.text_or(usual);
    if (!is_plain_name(name)) setting.fail("it has to be a plain file name");
    return name;
}

/// With a stub, a solution is given FIFOs unless the task says otherwise.
Communication read_communication(const fs::path& root, const Setting& settings) {
    constexpr double most_processes = 16;
    const Setting& count = settings["num_processes"];
    const double processes = count ? count.positive() : 1;
    if (processes > most_processes || processes != std::floor(processes)) {
        count.fail("it has to be a whole number up to 16");
    }
    const std::string io =
        settings["user_io"].text_or(find_program(root, {"sol"}, {"stub"}) ? "fifo_io" : "std_io");
    if (!is_one_of(io, {"fifo_io", "std_io"})) {
        settings["user_io"].fail("it has to be fifo_io or std_io");
    }
    return {static_cast<std::size_t>(processes), io == "fifo_io"};
}

}  // namespace

void read_cms(Problem& problem) {
    const fs::path& root = problem.path;
    // task-maker writes task.yaml from task.yaml.orig, which is the author's own.
    const bool has_original = is_file(root / "task.yaml.orig");
    const Setting settings = Setting::load(root / (has_original ? "task.yaml.orig" : "task.yaml"));
    refuse_other_task_types(root, settings);

    problem.about.title = settings.any_of({"title", "nome"}).text_or("");
    if (const Setting& time = settings.any_of({"time_limit", "timeout"})) {
        problem.limits.stated.cpu_s = time.positive();
    }
    if (const Setting& memory = settings.any_of({"memory_limit", "memlimit"})) {
        problem.limits.stated.memory_bytes = memory.mebibytes_or(0);
    }
    problem.solution_rules.io = {io_file(settings["infile"], has_original ? "" : "input.txt"),
                                 io_file(settings["outfile"], has_original ? "" : "output.txt")};

    problem.judging.comparison.unit = Comparison::Unit::tokens_by_line;
    if (const auto manager = find_program(root, {"check", "cor"}, {"manager"})) {
        problem.judging.interactor = Checker{cms_program(*manager), Protocol::cms};
        problem.judging.communication = read_communication(root, settings);
        problem.solution_rules.io = {};
    } else if (to_lower(settings["task_type"].text_or("")) == "communication") {
        settings["task_type"].fail("a communication task needs its check/manager");
    } else if (const auto checker =
                   find_program(root, {"check", "cor"}, {"checker", "correttore"})) {
        problem.judging.checker = Checker{cms_program(*checker), Protocol::cms};
    }
    if (const auto validator = find_program(root, {"gen"}, {"validator", "valida"})) {
        problem.generation.validators.push_back(
            {validator->filename(), with_neighbours(*validator), Protocol::cms});
    }
    if (const auto generator = find_program(root, {"gen"}, {"generator", "generatore"})) {
        problem.tests.generators.push_back(with_neighbours(*generator));
    }

    read_cms_cases(problem, settings, has_original);
    read_cms_solutions(problem, settings.any_of({"name", "nome_breve"}).text_or(problem.id));
    keep_secret(problem, {"gen", "input", "output", "sol"});
}

}  // namespace host::packages
