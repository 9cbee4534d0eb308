#pragma once

#include "base/error.hpp"

namespace host {

/// Thrown to skip a rule, if the problem lacks what the rule is about.
class Inapplicable : public Error {
public:
    using Error::Error;
};

inline void skip_unless(bool applies, std::string_view why) {
    if (!applies) throw Inapplicable("{}", why);
}

}  // namespace host
