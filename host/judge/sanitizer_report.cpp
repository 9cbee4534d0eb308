#include "judge/sanitizer_report.hpp"

#include <algorithm>
#include <charconv>

#include "base/files/read_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

std::optional<std::string_view> rest_of_line_after(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string::npos) return std::nullopt;
    text.remove_prefix(at + mark.size());
    return text.substr(0, text.find('\n'));
}

std::optional<std::string_view> find_fault(std::string_view errors) {
    if (const auto undefined = rest_of_line_after(errors, "runtime error: ")) return undefined;
    const auto asan = rest_of_line_after(errors, "ERROR: AddressSanitizer: ");
    if (!asan) return std::nullopt;
    if (asan->starts_with("ABRT")) return "an assertion failed, or it aborted";
    return asan->substr(0, std::min(asan->find(" on "), asan->find(':')));
}

std::string source_line(const std::string& file, std::size_t number) {
    const std::string text = read_start(file, 1 << 20);
    const auto lines = split(text, '\n');
    return number >= 1 && number <= lines.size() ? shorten(trimmed(lines[number - 1]), 120) : "";
}

}  // namespace

std::optional<std::string> summarise_sanitizer_report(std::string_view errors,
                                                      const std::string& folder) {
    const auto fault = find_fault(errors);
    if (!fault) return std::nullopt;
    const auto place = rest_of_line_after(errors, folder + '/');
    const std::size_t colon = place ? place->find(':') : std::string::npos;
    if (colon == std::string::npos) return std::string(*fault);
    std::size_t number = 0;
    std::from_chars(place->begin() + colon + 1, place->end(), number);
    const std::string file(place->substr(0, colon));
    return format("{}, at {}:{}: {}", *fault, file, number,
                  source_line(folder + '/' + file, number));
}

}  // namespace host
