// What the other side of a dialogue has said, for a plugin that takes part in it.
#pragma once

#include <string_view>

namespace host {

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

}  // namespace host
