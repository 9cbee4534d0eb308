// The part of the SDK that an exported program carries, made small.
#pragma once

#include "base/types.hpp"
#include "export/cpp_text.hpp"

namespace host {

enum class SdkUse : std::uint8_t { solvers_only, any };

/// The headers and all that they include, each once. Functions that neither they nor `user` lead
/// to are left out.
CppLines sdk_code(const std::vector<fs::path>& headers, const CppLines& user, SdkUse use);

}  // namespace host
