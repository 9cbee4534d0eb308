#include "stats/growth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace host::stats {
namespace {

struct Line {
    double fixed = 0;
    double factor = 0;
    double error = std::numeric_limits<double>::infinity();
};

/// Least squares of the relative error of `fixed + factor * shape(size)`, so that small sizes count
/// as much as large ones. Neither coefficient may be negative.
template <class Shape>
Line fit_line(std::span<const Point> points, Shape shape) {
    double uu = 0;
    double uv = 0;
    double vv = 0;
    double u_sum = 0;
    double v_sum = 0;
    for (const auto& [size, seconds] : points) {
        const double u = 1 / seconds;
        const double v = shape(size) / seconds;
        uu += u * u;
        uv += u * v;
        vv += v * v;
        u_sum += u;
        v_sum += v;
    }
    const double determinant = uu * vv - uv * uv;
    Line line{(u_sum * vv - v_sum * uv) / determinant, (v_sum * uu - u_sum * uv) / determinant, 0};
    if (line.fixed < 0) line = {0, v_sum / vv, 0};
    if (line.factor < 0) line = {u_sum / uu, 0, 0};
    for (const auto& [size, seconds] : points) {
        line.error += std::pow((line.fixed + line.factor * shape(size)) / seconds - 1, 2);
    }
    line.error = std::sqrt(line.error / static_cast<double>(points.size()));
    return std::isfinite(line.error) ? line : Line();
}

struct Class {
    std::string_view name;
    double (*shape)(double);
    double handicap;  ///< a logarithm has to earn its place, since caches mimic one
};

// Not log(n): being zero at 1, it would fit any curve's first point through the fixed cost.
constexpr auto classes = std::to_array<Class>({
    {"log n", [](double n) { return std::log(n + 1); }, 1},
    {"sqrt n", [](double n) { return std::sqrt(n); }, 1},
    {"n", [](double n) { return n; }, 1},
    {"n log n", [](double n) { return n * std::log(n + 1); }, 1.5},
    {"n^2", [](double n) { return n * n; }, 1},
    {"n^3", [](double n) { return n * n * n; }, 1},
    {"n^4", [](double n) { return n * n * n * n; }, 1},
    {"2^n", [](double n) { return std::exp2(n); }, 1},
});

bool is_too_short(std::span<const Point> points) {
    std::set<double> sizes;
    for (const Point& point : points) sizes.insert(point.size);
    if (sizes.size() < 5) return true;
    const auto [smallest, largest] = std::ranges::minmax(points, {}, &Point::size);
    return largest.size < 8 * smallest.size || largest.seconds < 2 * smallest.seconds;
}

Growth fit_power(std::span<const Point> points) {
    Growth best{0, 0, 0, std::numeric_limits<double>::infinity()};
    for (int hundredths = 5; hundredths <= 1200; ++hundredths) {
        const double exponent = hundredths / 100.0;
        const Line line = fit_line(points, [&](double n) { return std::pow(n, exponent); });
        if (line.error < best.error) best = {exponent, line.fixed, line.factor, line.error};
    }
    return best;
}

/// Whether the class's own curve, at the same sizes, would show about the exponent that was seen.
bool explains_exponent(const Class& kind, const Line& line, std::span<const Point> points,
                       double exponent) {
    std::vector<Point> curve(points.begin(), points.end());
    for (auto& [size, seconds] : curve) seconds = line.fixed + line.factor * kind.shape(size);
    return std::abs(fit_power(curve).exponent - exponent) <= std::max(0.12, 0.06 * exponent);
}

std::vector<std::string_view> supported_classes(std::span<const Point> points, double exponent) {
    constexpr double worst_error = 0.15;
    constexpr double clearly_worse = 1.3;
    std::multimap<double, std::string_view> by_error;
    for (const Class& kind : classes) {
        const Line line = fit_line(points, kind.shape);
        if (line.error <= worst_error && explains_exponent(kind, line, points, exponent)) {
            by_error.emplace(line.error * kind.handicap, kind.name);
        }
    }
    std::vector<std::string_view> names;
    for (const auto& [error, name] : by_error) {
        if (error <= clearly_worse * by_error.begin()->first) names.push_back(name);
    }
    return names;
}

}  // namespace

double Growth::seconds_at(double size) const { return fixed_s + factor * std::pow(size, exponent); }

std::optional<Growth> fit_growth(std::span<const Point> points) {
    if (is_too_short(points)) return std::nullopt;
    Growth growth = fit_power(points);
    growth.classes = supported_classes(points, growth.exponent);
    return growth;
}

}  // namespace host::stats
