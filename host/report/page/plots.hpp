// The figures of the HTML page, as inline SVG that takes its colours from the page.
#pragma once

#include "report/tables/analysis.hpp"

namespace host {

/// What a solution looks like, in every plot of a page.
class Legend {
public:
    explicit Legend(const Results& results);

    /// The marks in its colour, and hollow if it failed anywhere on the problem.
    [[nodiscard]] std::string series(const std::string& problem, const std::string& solution,
                                     std::string_view marks) const;

    /// A long name loses its start, since names differ at their ends.
    [[nodiscard]] std::string label(const std::string& problem, const std::string& solution) const;

private:
    std::map<std::string, std::size_t> places_;
    std::map<std::pair<std::string, std::string>, const Result*> first_failures_;
};

/// One for each case that has times.
Words distribution_plots(const std::vector<CaseTimings>& timed_cases, const Legend& legend);

/// One for each ranking that has times.
Words ranking_plots(const std::vector<Ranking>& rankings, const Legend& legend);

/// One for each problem that has times at more than one size.
Words scaling_plots(const std::vector<Scaling>& scalings, const Legend& legend);

}  // namespace host
