#include "commands/shared/watch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "base/files/layout.hpp"
#include "base/system/log.hpp"
#include "base/system/signals.hpp"
#include "base/system/terminal.hpp"
#include "commands/shared/watched_files.hpp"

namespace host {
namespace {

/// One run of tasks. If it is still going, destroying this cancels it.
class WatchedRun {
public:
    explicit WatchedRun(const Words& arguments) {
        Pipe reports = make_pipe();
        const Words words = Words{find_layout().executable} + arguments;
        id_ = fork();
        if (id_ < 0) throw_errno("start", "a run");
        if (id_ == 0) {
            restore_default_signals();
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            setenv(watcher_variable, std::to_string(dup(reports.write_end.get())).c_str(), 1);
            execv("/proc/self/exe", c_strings(words).data());
            _exit(static_cast<int>(ExitCode::error));
        }
        reports_ = std::move(reports.read_end);
    }
    WatchedRun(const WatchedRun&) = delete;
    WatchedRun& operator=(const WatchedRun&) = delete;

    ~WatchedRun() {
        kill(id_, SIGTERM);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    /// Readable when it reports a file or ends; -1 after that.
    [[nodiscard]] int descriptor() const { return reports_.get(); }

    /// False at its end.
    bool pass_reports_to(WatchedFiles& files) {
        std::array<char, 65'536> bytes;
        const auto count = read(reports_.get(), bytes.data(), bytes.size());
        if (count == 0) reports_ = {};
        if (count > 0) unread_.append(bytes.data(), static_cast<std::size_t>(count));
        std::size_t start = 0;
        for (std::size_t end = 0; (end = unread_.find('\0', start)) != std::string::npos;
             start = end + 1) {
            files.add(static_cast<Use>(unread_[start]), unread_.substr(start + 1, end - start - 1));
        }
        unread_.erase(0, start);
        return count != 0;
    }

private:
    pid_t id_ = 0;
    Descriptor reports_;
    std::string unread_;
};

fs::path run_until_a_change(const Words& arguments, WatchedFiles& files) {
    files.note_start_of_run();
    WatchedRun run(arguments);
    while (true) {
        std::array<pollfd, 3> ready{{{run.descriptor(), POLLIN, 0},
                                     {files.descriptor(), POLLIN, 0},
                                     {interrupt_descriptor(), POLLIN, 0}}};
        poll(ready.data(), ready.size(), -1);
        throw_if_interrupted();
        const bool has_ended = ready[0].revents != 0 && !run.pass_reports_to(files);
        if (auto changed = files.take_change()) return *changed;
        if (has_ended) log::info("watching for changes; Ctrl-C ends this");
    }
}

}  // namespace

void watch_and_run_again(const Words& arguments, const ReportPaths& reports) {
    Words outputs;
    for (const auto& [form, path] : reports) {
        if (path) outputs.push_back(*path);
    }
    WatchedFiles files(outputs);
    while (true) {
        fs::path changed = run_until_a_change(arguments, files);
        // One save is often several steps, between which the file is missing or empty.
        constexpr double quiet_s = 0.003;
        for (Stopwatch waited;
             waited.seconds() < 1 && wait_until_ready(files.descriptor(), POLLIN, quiet_s);) {
            changed = files.take_change().value_or(changed);
        }
        print_stderr(isatty(STDERR_FILENO) && isatty(STDOUT_FILENO) ? "\x1b[H\x1b[2J" : "\n");
        log::info("{} changed", changed.empty() ? "something" : fs::proximate(changed).native());
    }
}

void note_used_by(const Place& place, const Settings& settings) {
    if (!is_being_watched()) return;
    for (const fs::path path : settings.cases.paths) {
        note_used(path);
        if (!is_folder(path)) note_used(path.parent_path(), Use::cases);
    }
    for (const auto& path : settings.solutions.paths) note_used(path);
    if (const auto& file = settings.cases.points_file) note_used(*file);
    if (place.name.empty()) return;
    note_used(place.path);
    if (!place.collection.empty()) note_used(place.collection);
    if (place.kind == Place::Kind::plugin_source) {
        for (const char* const name : {"samples", "submissions"}) {
            note_used(project_folder(place.path) / name);
        }
    } else if (place.kind == Place::Kind::solution) {
        for (const char* const name : {"test", "tests", "samples"}) {
            note_used(place.path.parent_path() / name);
        }
        note_used(place.path.parent_path(), Use::cases);
    } else {
        return;
    }
    // A compiled program often has this name too, and changes nothing.
    if (const auto namesake = fs::path(place.path).replace_extension(); !is_file(namesake)) {
        note_used(namesake);
    }
}

}  // namespace host
