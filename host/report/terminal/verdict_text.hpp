#pragma once

#include "base/system/terminal.hpp"
#include "model/verdict.hpp"

namespace host {

struct TitledText {
    std::string title;
    std::string_view text;
};

/// The verdict, then the start of each text: the input and the answers.
std::string describe_failure(const Judgement& judgement, const std::vector<TitledText>& texts,
                             const Palette& paint);

}  // namespace host
