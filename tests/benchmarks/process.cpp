#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <algorithm>

#include "benchmarks/parts.hpp"
#include "process/child/descendants.hpp"

host::Usage run_process(std::vector<std::string> words, const host::fs::path& input,
                        const host::fs::path& output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t child = 0;
    host::Usage usage;
    int status = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    if (status == 0) status = host::Descendants::reap(child, usage);
    posix_spawn_file_actions_destroy(&files);
    if (status != 0) throw host::Error("'{}' failed", host::join(words, " "));
    return usage;
}
