// Where text for people goes: standard output or, if a report has taken that, standard error.
#pragma once

#include "report/table.hpp"

namespace host {

class Console {
public:
    explicit Console(bool stdout_is_taken);

    void say(std::string_view text) const;
    void say(const Table& table) const;
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] static std::size_t width();

private:
    bool stdout_is_taken_;
    Palette palette_;
};

}  // namespace host
