// A job's output, in memory that stays shared across `fork`. The parent reads it where it lies.
#pragma once

#include <string_view>

namespace host {

class SharedOutput {
public:
    SharedOutput();
    SharedOutput(const SharedOutput&) = delete;
    SharedOutput& operator=(const SharedOutput&) = delete;
    ~SharedOutput();

    /// Throws past the size limit.
    void append(std::string_view bytes);

    [[nodiscard]] std::string_view view() const;

private:
    void prepare_block(std::size_t index);

    void* reserved_;
    char* start_ = nullptr;  // of the size, which the text follows
    std::size_t prepared_blocks_ = 0;
};

}  // namespace host
