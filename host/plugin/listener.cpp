#include "plugin/listener.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"

namespace host {

Listener::Listener(int descriptor)
    : descriptor_(descriptor),
      text_(static_cast<char*>(mmap(nullptr, size_limit, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
    if (text_ == MAP_FAILED) throw_errno("reserve", "memory for a dialogue");
}

Listener::~Listener() { munmap(text_, size_limit); }

std::string_view Listener::hear_more() {
    for (const std::size_t before = handed_over_; handed_over_ == before;) {
        const ssize_t count = read(descriptor_, &text_[received_], size_limit - received_);
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw_errno("read", "the dialogue");
        if (count == 0) return {text_, handed_over_ = received_};
        const std::size_t start =
            std::exchange(received_, received_ + static_cast<std::size_t>(count));
        std::size_t end = received_;
        while (end > start && !is_space(text_[end - 1])) --end;
        if (end > start) handed_over_ = end;
    }
    return {text_, handed_over_};
}

}  // namespace host
