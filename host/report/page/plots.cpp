#include "report/page/plots.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

constexpr double plot_width = 460;
constexpr double right_edge = plot_width - 22;

/// Maps the values that it has been shown onto a span of pixels, logarithmically.
class LogAxis {
public:
    LogAxis(double from, double to) : from_(from), to_(to) {}

    void include(double value) {
        low_ = std::min(low_, value / 1.1);
        high_ = std::max(high_, value * 1.1);
    }

    double operator()(double value) const {
        return from_ + (to_ - from_) * std::log(value / low_) / std::log(high_ / low_);
    }

    /// Round values: the finest set of them that leaves room for labels.
    [[nodiscard]] std::vector<double> ticks() const {
        constexpr std::size_t most = 6;
        auto values = multiples({1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9});
        if (values.size() > most) values = multiples({1, 2, 5});
        if (values.size() > most) values = multiples({1});
        for (std::size_t i = 1, end = values.size() > most ? values.size() : 0; i < end; i += 2) {
            values.erase(values.begin() + static_cast<std::ptrdiff_t>((i + 1) / 2));
        }
        return values;
    }

private:
    [[nodiscard]] std::vector<double> multiples(std::initializer_list<double> steps) const {
        std::vector<double> values;
        for (auto power = static_cast<int>(std::floor(std::log10(low_)));
             std::pow(10, power) < high_; ++power) {
            for (const double step : steps) {
                const double value = step * std::pow(10, power);
                if (value >= low_ && value <= high_) values.push_back(value);
            }
        }
        return values;
    }

    double from_;
    double to_;
    double low_ = std::numeric_limits<double>::max();
    double high_ = 0;
};

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
    return format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                  escape_xml(text));
}

std::string line(double x1, double y1, double x2, double y2, std::string_view extra = "") {
    return format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"{}/>)", x1, y1, x2, y2,
                  extra);
}

std::string dot(double x, double y, double radius, double opacity) {
    return format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" opacity="{}"/>)", x, y, radius,
                  opacity);
}

std::string captioned(std::string_view caption, double height, std::string_view axes,
                      std::string_view marks) {
    return format(
        "<figure><figcaption>{0}</figcaption>\n<svg viewBox=\"0 0 {1} {2}\" role=\"img\" "
        "aria-label=\"{0}\">"
        "<g class=\"axis\">{3}</g>\n{4}</svg></figure>\n",
        escape_xml(caption), plot_width, height, axes, marks);
}

struct Lane {
    std::string name;
    stats::Times values;
};

/// A row of dots for each lane, and a bar at its median.
std::string lane_plot(std::string_view caption, const std::string& problem,
                      const std::vector<Lane>& lanes, const Legend& legend,
                      std::string (*format_tick)(double)) {
    constexpr double left_edge = 22;
    constexpr double lane_height = 44;
    constexpr std::size_t most_dots = 200;
    LogAxis x(left_edge, right_edge);
    for (const Lane& lane : lanes) {
        for (const double value : lane.values) x.include(value);
    }
    std::string marks;
    double bottom = 4;
    for (const auto& [name, values] : lanes) {
        const double middle = bottom + lane_height - 14;
        std::string lane_marks = label(0, bottom + 12, "start", legend.label(problem, name));
        for (std::size_t i = 0; i < values.size(); i += 1 + values.size() / most_dots) {
            const double scatter = std::fmod(static_cast<double>(i) * 0.618, 1) - 0.5;
            lane_marks += dot(x(values[i]), middle + 18 * scatter, 2.5, 0.55);
        }
        const double median = x(stats::median(values).value);
        lane_marks +=
            line(median, middle - 13, median, middle + 13, " style=\"stroke:var(--ink)\"");
        marks += legend.series(problem, name, lane_marks);
        bottom += lane_height;
    }
    std::string axes;
    for (const double tick : x.ticks()) {
        axes += line(x(tick), 4, x(tick), bottom) +
                label(x(tick), bottom + 14, "middle", format_tick(tick));
    }
    return captioned(caption, bottom + 20, axes, marks);
}

std::string curve(const Scaling& scaling, const LogAxis& x, const LogAxis& y) {
    const auto vertex = [&](double size, double seconds) {
        return format("{:.1f},{:.1f} ", x(size), y(seconds));
    };
    std::string dots;
    std::string path;
    for (const auto& [size, seconds] : scaling.points) {
        dots += dot(x(size), y(seconds), 3, 1);
        path += vertex(size, scaling.growth ? scaling.growth->seconds_at(size) : seconds);
    }
    return format(R"({}<polyline points="{}" fill="none" stroke="currentColor"{}/>)", dots, path,
                  scaling.growth ? R"( stroke-dasharray="5 3")" : "");
}

std::string format_size(double size) {
    return size >= 1e9   ? format("{:g}G", size / 1e9)
           : size >= 1e6 ? format("{:g}M", size / 1e6)
           : size >= 1e4 ? format("{:g}k", size / 1e3)
                         : format("{:g}", size);
}

std::string scaling_plot(const std::string& problem, const std::vector<const Scaling*>& curves,
                         const Legend& legend) {
    constexpr double left_edge = 54;
    constexpr double bottom = 230;
    constexpr double legend_line = 15;
    LogAxis x(left_edge, right_edge);
    LogAxis y(bottom, 8);
    for (const Scaling* scaling : curves) {
        for (const auto& [size, seconds] : scaling->points) {
            x.include(size);
            y.include(seconds);
        }
    }
    std::string axes;
    for (const double tick : x.ticks()) {
        axes += line(x(tick), 8, x(tick), bottom) +
                label(x(tick), bottom + 14, "middle", format_size(tick));
    }
    for (const double tick : y.ticks()) {
        axes += line(left_edge, y(tick), right_edge, y(tick)) +
                label(left_edge - 5, y(tick) + 4, "end", format_seconds(tick));
    }
    axes += label(right_edge, bottom + 30, "end", "size");
    std::string marks;
    double legend_y = bottom + 30;
    for (const Scaling* each : curves) {
        const Scaling& scaling = *each;
        std::string name = legend.label(scaling.problem_id, scaling.solution);
        if (scaling.growth) name += format(": exponent {:.2f}", scaling.growth->exponent);
        legend_y += legend_line;
        marks += legend.series(
            scaling.problem_id, scaling.solution,
            curve(scaling, x, y) + dot(6, legend_y - 4, 4, 1) + label(16, legend_y, "start", name));
    }
    return captioned(problem, legend_y + 8, axes, marks);
}

}  // namespace

Legend::Legend(const Results& results) {
    for (const Result& row : results.rows) {
        if (!results.is_bench(row)) continue;
        places_.try_emplace(row.solution(), places_.size());
        if (row.failed() && row.judgement.verdict != Verdict::error) {
            first_failures_.try_emplace({row.problem, row.solution()}, &row);
        }
    }
}

/// Steps of the golden angle keep any number of hues apart.
std::string Legend::series(const std::string& problem, const std::string& solution,
                           std::string_view marks) const {
    return format("<g class=\"series{}\" style=\"--hue:{:.0f}\">{}</g>\n",
                  first_failures_.contains({problem, solution}) ? " failed" : "",
                  std::fmod(250 + 137.5 * static_cast<double>(places_.at(solution)), 360), marks);
}

std::string Legend::label(const std::string& problem, const std::string& solution) const {
    const auto failure = first_failures_.find({problem, solution});
    const std::string remark =
        failure == first_failures_.end()
            ? ""
            : format(" ({} on {})", name_of(failure->second->judgement.verdict),
                     shorten(failure->second->case_name, 20));
    constexpr std::size_t longest = 50;
    std::size_t start =
        solution.size() -
        std::min(solution.size(), longest - std::min<std::size_t>(remark.size(), 20));
    while (start < solution.size() && count_characters(solution.substr(start, 1)) == 0) ++start;
    return (start > 0 ? "..." : "") + solution.substr(start) + remark;
}

Words distribution_plots(const std::vector<CaseTimings>& timed_cases, const Legend& legend) {
    Words figures;
    for (const CaseTimings& timings : timed_cases) {
        std::vector<Lane> lanes;
        for (const RankedTiming& ranked : timings.ranking) {
            const Result& row = *ranked.row;
            if (row.timing) lanes.push_back({row.solution(), row.timing->times});
        }
        if (!lanes.empty()) {
            figures.push_back(lane_plot(timings.title, timings.ranking.front().row->problem, lanes,
                                        legend, format_seconds));
        }
    }
    return figures;
}

Words ranking_plots(const std::vector<Ranking>& rankings, const Legend& legend) {
    const auto format_ratio = [](double ratio) { return format("{:g}×", ratio); };
    Words figures;
    for (const Ranking& ranking : rankings) {
        std::vector<Lane> lanes;
        for (const RankedSolution& solution : ranking.solutions) {
            if (solution.timed_cases() == 0) continue;
            lanes.push_back({solution.name, solution.to_best});
        }
        if (lanes.empty()) continue;
        figures.push_back(lane_plot(ranking.problem.empty() ? "all cases" : ranking.problem,
                                    ranking.problem, lanes, legend, format_ratio));
    }
    return figures;
}

Words scaling_plots(const std::vector<Scaling>& scalings, const Legend& legend) {
    std::map<std::string, std::vector<const Scaling*>> by_problem;
    for (const Scaling& scaling : scalings) {
        if (scaling.points.size() > 1) by_problem[scaling.problem].push_back(&scaling);
    }
    Words figures;
    for (const auto& [problem, curves] : by_problem) {
        figures.push_back(scaling_plot(problem, curves, legend));
    }
    return figures;
}

}  // namespace host
