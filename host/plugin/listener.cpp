#include "plugin/listener.hpp"

#include <unistd.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/units.hpp"

namespace host {

Listener::Listener(int descriptor) : descriptor_(descriptor), text_(new char[size_limit]) {}

std::string_view Listener::hear_more() {
    for (const std::size_t before = handed_over_; handed_over_ == before;) {
        const ssize_t count = read(descriptor_, &text_[received_], size_limit - received_);
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw_errno("read", "the dialogue");
        if (count == 0) return {text_.get(), handed_over_ = received_};
        const std::size_t start =
            std::exchange(received_, received_ + static_cast<std::size_t>(count));
        std::size_t end = received_;
        while (end > start && !is_space(text_[end - 1])) --end;
        if (end > start) handed_over_ = end;
    }
    return {text_.get(), handed_over_};
}

}  // namespace host
