#include "base/text/format.hpp"

namespace host {

std::string format_erased(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}

}  // namespace host
