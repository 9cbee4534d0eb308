#include "process/job_state.hpp"

#include <sys/mman.h>

#include "base/error.hpp"

namespace host {

SharedJobState::SharedJobState()
    : state_(static_cast<JobState*>(mmap(nullptr, sizeof(JobState), PROT_READ | PROT_WRITE,
                                         MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
    if (state_ == MAP_FAILED) throw_errno("map", "shared memory");
    std::construct_at(state_);
}

SharedJobState::~SharedJobState() { munmap(state_, sizeof(JobState)); }

}  // namespace host
