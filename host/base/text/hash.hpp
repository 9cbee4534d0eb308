#pragma once

#include <string>
#include <string_view>

namespace host {

/// CRC-64/XZ, in hexadecimal. Saved results hold it, so it must never change.
std::string hash_of(std::string_view bytes);

}  // namespace host
