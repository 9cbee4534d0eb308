#include "plugin/call.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "plugin/plugin.hpp"
#include "plugin/scan.hpp"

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

template <class Work>
auto Call::serve(const tasks_call* call, Work work) noexcept {
    auto& self = const_cast<Call&>(static_cast<const Call&>(*call));
    try {
        return work(self);
    } catch (const std::exception& error) {
        self.abandon(RunStatus::failed, error.what());
    }
}

Call::Call(JobState& state, TextSink sink) : tasks_call{}, state_(&state), sink_(std::move(sink)) {
    static constexpr const char* no_arguments = nullptr;
    size = sizeof(tasks_call);
    input = output = answer = {"", 0};
    arguments = &no_arguments;
    write = [](const tasks_call* call, const char* data, std::size_t bytes) {
        serve(call, [&](Call& self) { self.append({data, bytes}); });
    };
    report = [](const tasks_call* call, std::size_t offset, const char* message,
                std::size_t bytes) {
        serve(call, [&](Call& self) {
            self.state_->say({message, bytes});
            const bool has_place = offset != TASKS_NOWHERE && !self.listener_;
            self.state_->offset = has_place ? std::optional(offset) : std::nullopt;
        });
    };
    draw = [](const tasks_call* call, std::uint64_t max) {
        return serve(call, [&](Call& self) { return self.draws.draw(max); });
    };
    show = [](const tasks_call* call, const tasks_picture* picture) {
        serve(call, [&](Call& self) { self.add_picture(at_our_size(picture)); });
    };
    credit = [](const tasks_call* call, double share) {
        serve(call, [&](Call& self) {
            if (std::isnan(share) || share < 0 || share > 1) {
                throw Error("it gave a credit of {}, which is not from 0 to 1", share);
            }
            self.given_credit = share;
        });
    };
    const Scanner vector = vector_scanner();
    scan_integers = vector ? vector : scan_portably;
}

Call::Call(JobState& state, std::string& result)
    : Call(state, [&result](std::string_view bytes) { result += bytes; }) {}

void Call::listen_to(int descriptor) {
    listener_.emplace(descriptor);
    listen = [](const tasks_call* call) {
        return serve(call, [](Call& self) {
            const std::string_view heard = self.listener_->hear_more();
            return tasks_bytes{heard.data(), heard.size()};
        });
    };
}

void Call::supply_from(std::function<std::string_view(const tasks_wanted&)> supplier) {
    supplier_ = std::move(supplier);
    supply = [](const tasks_call* call, const tasks_wanted* wanted) {
        return serve(call, [&](Call& self) { return lend(self.supplier_(at_our_size(wanted))); });
    };
}

void Call::abandon(RunStatus status, std::string_view why) {
    state_->finish(status, why);
    write = [](const tasks_call*, const char*, std::size_t) {};  // exit handlers may still write
    std::exit(0);
}

void Call::count_output(std::size_t bytes) {
    if (bytes > size_limit - written_) abandon(RunStatus::output_limit, "");
    written_ += bytes;
}

void Call::append(std::string_view bytes) {
    count_output(bytes.size());
    sink_(bytes);
}

void Call::add_picture(const tasks_picture& picture) {
    if (!picture.cells || picture.rows == 0 || picture.columns == 0) {
        throw Error("picture {} has no cells", pictures.size() + 1);
    }
    const std::size_t cells =
        std::min(picture.rows, size_limit) * std::min(picture.columns, size_limit);
    count_output(sizeof(Picture) + cells * sizeof(tasks_cell));
    pictures.push_back({or_empty(picture.caption), picture.rows, picture.columns,
                        std::vector(picture.cells, picture.cells + cells),
                        or_empty(picture.marked_means), or_empty(picture.focus_means)});
    for (auto& [symbol, role] : pictures.back().cells) {
        if (symbol < ' ' || symbol > '~') symbol = '?';
        if (role > TASKS_ROLE_FOCUS) role = TASKS_ROLE_PRIMARY;  // a role from a later SDK
    }
}

}  // namespace host
