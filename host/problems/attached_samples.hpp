// The samples that `tasks install` puts at the end of a library, where the loader does not look.
// docs/abi.md has the format.
#pragma once

#include "model/case.hpp"

namespace host {

/// The bytes to append. Each sample has an answer.
std::string attachment_of(const std::vector<CaseText>& samples);

/// None if the library has no attachment. Throws if that is damaged.
std::vector<CaseText> read_attached_samples(const fs::path& library);

}  // namespace host
