#include "process/library.hpp"

#include <sys/mman.h>

#include <cstdio>

#include "base/error.hpp"

namespace host {

void JobState::note_exit() {
    if (phase == Phase::running) call_s = call_clock.seconds();
    const bool is_at_a_limit = phase == Phase::finished && status == RunStatus::output_limit;
    if (is_at_a_limit || (!std::feof(stdin) && !std::ferror(stdin))) return;
    finish(RunStatus::failed,
           "it read standard input (scanf, getchar, std::cin), which is empty; read the input that "
           "it is given, or judge the unchanged program with -s");
}

SharedJobState::SharedJobState()
    : state_(static_cast<JobState*>(mmap(nullptr, sizeof(JobState), PROT_READ | PROT_WRITE,
                                         MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
    if (state_ == MAP_FAILED) throw_errno("map", "shared memory");
    std::construct_at(state_);
}

SharedJobState::~SharedJobState() { munmap(state_, sizeof(JobState)); }

}  // namespace host
