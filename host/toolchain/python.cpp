#include "toolchain/python.hpp"

#include <algorithm>

namespace host {

std::optional<std::size_t> find_python_script(const Words& words) {
    const std::string name = fs::path(words.front()).filename();
    if (!name.starts_with("python3") && !name.starts_with("pypy3") && name != "python") return {};
    const auto is_simple_option = [](const std::string& word) {
        return word.starts_with('-') && word.find_first_not_of("-BOsSu") == std::string::npos;
    };
    const auto script = std::find_if_not(words.begin() + 1, words.end(), is_simple_option);
    if (script == words.end() || script->starts_with('-')) return {};
    return script - words.begin();
}

}  // namespace host
