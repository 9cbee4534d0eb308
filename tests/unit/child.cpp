#include "process/child/child.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <vector>

using namespace host;

TEST_CASE("a child that is slow to reach its exec is not stopped for our own memory") {
    const auto how_it_stops = [](bool will_execute) {
        Child child([] {
            std::vector<char> ours(8 * mebibyte, 1);
            usleep(200'000);
            _exit(static_cast<int>(read(STDIN_FILENO, ours.data(), ours.size())));
        });
        WatchOptions watch;
        watch.limits = {10, mebibyte};
        watch.will_execute = will_execute;
        return child.wait(watch, JobState()).stopped;
    };
    CHECK(how_it_stops(true) == ProcessExit::Stopped::no);
    CHECK(how_it_stops(false) == ProcessExit::Stopped::at_memory_limit);
}
