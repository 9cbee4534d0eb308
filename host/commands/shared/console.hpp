// Where text for people goes: standard output or, if a report has taken that, standard error.
#pragma once

#include <exception>

#include "report/tables/table.hpp"

namespace host {

/// A write that fails does not stop the command, whose files may still be written.
class Console {
public:
    explicit Console(bool stdout_is_taken = false);

    void say(std::string_view text);
    void say(const Table& table);
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] static std::size_t width();

    [[nodiscard]] bool has_failed() const { return failure_ != nullptr; }

    /// Throws if anything could not be said.
    void finish() const;

private:
    bool stdout_is_taken_;
    Palette palette_;
    std::exception_ptr failure_;
};

}  // namespace host
