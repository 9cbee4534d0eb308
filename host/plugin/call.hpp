// The host's side of a call into a plugin: its callbacks, and where their effects go.
#pragma once

#include <tasks/abi.h>

#include <string>
#include <string_view>
#include <vector>

#include "model/picture.hpp"
#include "plugin/draw_source.hpp"
#include "process/library.hpp"

namespace host {

// What the other side of a dialogue has said, for a plugin that takes part in it.

class Listener {
public:
    explicit Listener(int descriptor);
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener();

    /// Waits for another whole word, or for the end. The text stays at one address.
    std::string_view hear_more();

private:
    int descriptor_;
    char* text_;  ///< mapped, so that its pages cost nothing until they are used
    std::size_t received_ = 0;
    std::size_t handed_over_ = 0;
};

/// Fill in the fields of tasks_call that the function reads, then `invoke` it.
class Call : public tasks_call {
public:
    /// The call's result is appended to `result`, or goes straight to a sink.
    Call(JobState& state, std::string& result);
    Call(JobState& state, TextSink sink);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    tasks_status invoke(tasks_function function, const void* its_context) {
        context = its_context;
        written_ = 0;
        return function(this);
    }

    /// Makes it a call in a dialogue.
    void listen_to(int descriptor);

    /// Makes it a call whose input is supplied a word at a time.
    void supply_from(std::function<std::string_view(const tasks_wanted&)> supplier);

    DrawSource draws;
    std::vector<Picture> pictures;
    double given_credit = 1;

private:
    /// Does a callback's work. No exception may cross the plugin, so one ends the process.
    template <class Work>
    static auto serve(const tasks_call* call, Work work) noexcept;

    [[noreturn]] void abandon(RunStatus status, std::string_view why);
    void count_output(std::size_t bytes);
    void append(std::string_view bytes);
    void add_picture(const tasks_picture& picture);

    JobState* state_;
    TextSink sink_;
    std::size_t written_ = 0;
    std::optional<Listener> listener_;
    std::function<std::string_view(const tasks_wanted&)> supplier_;
};

/// The ABI promises a NUL after the text, as a std::string and a FileText have.
inline tasks_bytes lend(std::string_view text) { return {text.data(), text.size()}; }

}  // namespace host
