#include "support/skip.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace {

bool on_path(const std::string& program) {
    const char* const path = std::getenv("PATH");
    return std::ranges::any_of(host::split(path ? path : "", ':'), [&](std::string_view folder) {
        return access(host::format("{}/{}", folder, program).c_str(), X_OK) == 0;
    });
}

}  // namespace

void Skip::fill(doctest::detail::TestCase& test) const {
    if (reason.empty()) return;
    static std::set<std::string> reasons;  // doctest keeps only a pointer
    test.m_skip = true;
    test.m_description = reasons.insert(reason).first->c_str();
}

Skip skip_if(bool condition, const std::string& reason) { return {condition ? reason : ""}; }

Skip needs_all(const std::vector<std::string>& programs) {
    const auto missing = std::ranges::find_if_not(programs, on_path);
    return {missing == programs.end() ? "" : "there is no " + *missing};
}
