#pragma once

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "benchmarks/comparisons.hpp"
#include "model/limits.hpp"
#include "places.hpp"
#include "support/sandbox.hpp"

/// tasks against plain programs and shell loops.
void measure_speed();

/// `tasks run` against iostream and hand-tuned I/O, on many shapes of input and output.
void measure_shapes();

/// What users do over and over: testing a collection, saving under --watch, marking a class.
void measure_workflows();

/// Whether `tasks bench` tells the truth about fixtures of known speed.
void measure_accuracy();

/// How `tasks test` copes with very many cases.
void measure_volume();

/// How well `tasks stress` finds and shrinks the mistakes in bugs/.
void measure_bugs(const std::vector<std::string>& options);

/// The path of something in the build folder.
inline std::string built(const std::string& name) { return host::fs::path(places::build) / name; }

/// A whole process, with no shell in between. Throws if it fails.
host::Usage run_process(std::vector<std::string> words, const host::fs::path& input = "/dev/null",
                        const host::fs::path& output = "/dev/null");

inline Work process(const host::Words& words, const host::fs::path& input = "/dev/null") {
    return [=] { run_process(words, input); };
}

inline Work tasks_process(host::Words words, const host::fs::path& input = "/dev/null") {
    words.insert(words.begin(), built("host/tasks"));
    return process(words, input);
}

inline Work with_cache(const Sandbox& box, const host::Words& words) {
    using host::operator+;
    return process(
        host::Words{"env", "XDG_CACHE_HOME=" + box.path("cache").native(), built("host/tasks")} +
        words);
}

/// The script's standard output. Throws if it fails.
inline std::string must_run(const Sandbox& box, const std::string& script) {
    const Ran ran = box.run("set -e\n" + script);
    if (ran.code != 0) throw host::Error("'{}' failed: {}", script, ran.err);
    return ran.out;
}

/// The rows that a `tasks bench` with these arguments saves.
inline nlohmann::json bench_rows(const Sandbox& box, const std::string& arguments) {
    return nlohmann::json::parse(must_run(box, "tasks bench --json - " + arguments))["results"];
}
