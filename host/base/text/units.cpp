#include "base/text/units.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <span>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

struct Unit {
    std::string_view name;
    double size;
};

constexpr double kib = 1024;
constexpr double mib = kib * kib;
constexpr double gib = mib * kib;

std::optional<double> parse_quantity(std::string_view text, std::span<const Unit> units) {
    constexpr double absurd = 1e15;
    const auto digits = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(digits.size());
    if (text.starts_with(' ')) text.remove_prefix(1);
    const double number = parse_number(digits).value_or(0);
    for (const auto& [name, size] : units) {
        if (name == to_lower(text) && number > 0 && number * size < absurd) return number * size;
    }
    return std::nullopt;
}

std::string format_quantity(double value, std::span<const Unit> units) {
    constexpr double rounds_to_four_digits = 999.5;
    while (units.size() > 1 && value / units.front().size >= rounds_to_four_digits) {
        units = units.subspan(1);
    }
    const double scaled = value / units.front().size;
    const bool whole = format("{:.9f}", scaled).ends_with(".000000000");
    return format("{} {}", whole ? format("{:.0f}", scaled) : format_figure(scaled),
                  units.front().name);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<double> parse_seconds(std::string_view text) {
    static constexpr auto units = std::to_array<Unit>(
        {{"", 1}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}});
    return parse_quantity(text, units);
}

std::optional<std::uint64_t> parse_bytes(std::string_view text) {
    static constexpr auto units = std::to_array<Unit>({{"", mib},
                                                       {"k", kib},
                                                       {"kb", kib},
                                                       {"kib", kib},
                                                       {"m", mib},
                                                       {"mb", mib},
                                                       {"mib", mib},
                                                       {"g", gib},
                                                       {"gb", gib},
                                                       {"gib", gib}});
    const auto bytes = parse_quantity(text, units);
    if (!bytes) return std::nullopt;
    return static_cast<std::uint64_t>(*bytes);
}

std::string format_figure(double value) {
    const double size = std::abs(value);
    return format("{:.{}f}", value, size < 9.995 ? 2 : size < 99.95 ? 1 : 0);
}

std::string format_seconds(double seconds) {
    static constexpr auto units =
        std::to_array<Unit>({{"ns", 1e-9}, {"µs", 1e-6}, {"ms", 1e-3}, {"s", 1}});
    return format_quantity(seconds, units);
}

std::string format_bytes(double bytes) {
    static constexpr auto units =
        std::to_array<Unit>({{"B", 1}, {"KiB", kib}, {"MiB", mib}, {"GiB", gib}});
    return format_quantity(bytes, units);
}

std::string format_bytes(std::uint64_t bytes) { return format_bytes(static_cast<double>(bytes)); }

}  // namespace host
