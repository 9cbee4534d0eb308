// What the other side of a dialogue has said, for a plugin that takes part in it.
#pragma once

#include <memory>
#include <string_view>

namespace host {

class Listener {
public:
    explicit Listener(int descriptor);

    /// Waits for another whole word, or for the end. The text stays at one address.
    std::string_view hear_more();

private:
    int descriptor_;
    std::unique_ptr<char[]> text_;  // NOLINT(*-arrays): its pages cost nothing until they are used
    std::size_t received_ = 0;
    std::size_t handed_over_ = 0;
};

}  // namespace host
