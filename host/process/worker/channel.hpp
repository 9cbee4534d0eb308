// The messages between the host and a worker.
#pragma once

#include <optional>
#include <string>

#include "base/system/descriptor.hpp"
#include "model/program.hpp"

namespace host {

/// The first message. The worker answers with an empty one, or with why it cannot work.
/// Each later message is a Job, answered with a RunResult. An empty one dismisses the worker.
struct WorkerSetup {
    fs::path scratch;
    std::optional<PluginFile> plugin{};  ///< none for a worker that runs command lines
    std::optional<Words> readable{};     ///< for those, if they are confined
    bool shows_errors = false;
};

/// Ends the job that is running. If that has ended already, it is ignored.
inline constexpr std::string_view stop_message = "stop";

/// Whole messages over one end of a socket pair.
class Channel {
public:
    explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

    [[nodiscard]] int get() const { return socket_.get(); }

    /// If the other end has gone, the next `receive` tells.
    void send(std::string_view message) const;

    /// Nothing if the other end has gone. Throws on an interrupt.
    [[nodiscard]] std::optional<std::string> receive() const;

private:
    Descriptor socket_;
};

}  // namespace host
