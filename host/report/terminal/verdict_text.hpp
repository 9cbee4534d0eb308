// Verdicts for a terminal, as they come: a row of `test`, or the failure that `stress` found.
#pragma once

#include "report/tables/verdicts.hpp"
#include "report/terminal/text_table.hpp"

namespace host {

/// The rows of a table of verdicts, printed before the last is known.
class VerdictStream {
public:
    VerdictStream(std::size_t longest_name, std::size_t width, Palette paint);

    /// The row's lines, under a heading if its solution is not that of the row before.
    std::string next(const Result& row, Quoting quoting);

private:
    TextLayout layout_;
    std::string heading_;
    Words quoted_;              ///< under the last row, and not worth repeating
    std::size_t failures_ = 0;  ///< under that heading
};

struct TitledText {
    std::string title;
    std::string_view text;
    std::optional<Excerpt> marked{};  ///< is shown in its place
};

/// The verdict, then the start of each text: the input and the answers.
std::string describe_failure(const Judgement& judgement, const std::vector<TitledText>& texts,
                             const Palette& paint, Quoting quoting = Quoting::ends);

}  // namespace host
