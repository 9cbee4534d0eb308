#include "generate/structure/outline.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <map>
#include <memory>
#include <set>

#include "base/text/text.hpp"

namespace host::structure {
namespace {

/// A part without its lines, and the way that led to it.
struct Reading {
    Part part;
    std::size_t first_line = 0;
    std::size_t end_line = 0;
    std::size_t index = 0;  ///< among the parts
    double score = 0;
    struct Known {
        CountPlace place;
        std::int64_t value;
        int uses = 0;
    };
    std::vector<Known> counts{};  ///< the latest last
    std::shared_ptr<const Reading> before{};
};

/// Reads the lines from the top, and keeps the best few ways of reaching each.
class OutlineSearch {
public:
    OutlineSearch(const Lines& lines, std::size_t beam)
        : lines_(lines), beam_(beam), alike_until_(lines.size()) {
        for (std::size_t i = lines.size(); i-- > 0;) {
            const bool goes_on = i + 1 < lines.size() && lines[i + 1].size() == lines[i].size();
            alike_until_[i] = goes_on ? alike_until_[i + 1] : i + 1;
        }
    }

    std::vector<Outline> run() {
        reached_[0].push_back(std::make_shared<Reading>());
        for (std::size_t steps = 0; reached_.begin()->first < lines_.size(); ++steps) {
            const auto readings = std::move(reached_.extract(reached_.begin()).mapped());
            // Lines that nothing explains must not take for ever.
            const bool gives_up = steps > most_steps;
            for (const auto& from : readings) {
                if (gives_up) {
                    add(from, {}, lines_.size(), 0);
                } else {
                    extend(from);
                }
            }
        }
        std::vector<Outline> outlines;
        for (const auto& last : reached_.begin()->second) outlines.push_back(outline_of(*last));
        return outlines;
    }

private:
    using From = std::shared_ptr<const Reading>;
    static constexpr std::size_t most_steps = 400;

    struct Fit {
        Extent extent;
        std::size_t length;
        double score;
    };

    /// The lengths that the known counts could stand for. A first use, and an exact one, is
    /// likelier.
    static std::vector<Fit> fits_after(const Reading& from) {
        std::vector<Fit> fits;
        for (const auto& [place, value, uses] : from.counts) {
            for (const auto& [offset, score] : {std::pair{0, 0.0}, {-1, -0.8}, {1, -1.6}}) {
                const double age = 0.05 * static_cast<double>(from.index - place.part);
                if (value + offset < 1) continue;
                fits.push_back({{place, offset},
                                static_cast<std::size_t>(value + offset),
                                score - age + (uses == 0 ? 0.7 : 0)});
            }
        }
        return fits;
    }

    static double size_of(std::size_t items) {
        return 0.6 * static_cast<double>(std::min<std::size_t>(items, 12));
    }

    void add_rows(const From& from, const Fit& fit, const std::vector<Fit>& fits) {
        const std::size_t at = from->end_line;
        const std::size_t end = at + fit.length;
        const bool is_even = end <= alike_until_[at];
        const bool ends_its_kind = end == lines_.size() || alike_until_[end - 1] == end;
        const double score = fit.score +
                             (is_even ? size_of(fit.length) : size_of(fit.length) / 4 - 2) +
                             (ends_its_kind ? 0.5 : -1);
        add(from, {.height = fit.extent}, end, score);
        for (const Fit& across : is_even ? fits : std::vector<Fit>()) {
            // Rows of two or three are more often edges than a matrix.
            const double both = score + across.score + size_of(across.length) - 2.6;
            if (across.length == lines_[at].size()) {
                add(from, {.height = fit.extent, .width = across.extent}, end, both);
            }
            if (has_word_of(across.length, at, end)) {
                add(from, {.height = fit.extent, .letters = across.extent}, end, both + 2.6);
            }
        }
    }

    void extend(const From& from) {
        const std::size_t at = from->end_line;
        const Line& line = lines_[at];
        const auto fits = fits_after(*from);
        add(from, {.may_count = line.size() <= 6}, at + 1, line.size() > 5 ? -3 : at == 0 ? 0 : -1);
        if (line.size() > 1 && integer_in(line[0]) == std::ssize(line) - 1) {
            add(from, {.width = Extent{{from->before ? from->index + 1 : 0, 0}}, .first_item = 1},
                at + 1, size_of(line.size()) - 1.5);
        }
        // Several short lines of one length are more often rows than lists.
        const bool has_twin = alike_until_[at] > at + 1 || (at > 1 && alike_until_[at - 1] > at);
        const double as_list = has_twin && line.size() <= 3 ? -1.5 : 0.1;
        for (const Fit& fit : fits) {
            if (fit.length == line.size()) {
                add(from, {.width = fit.extent}, at + 1, fit.score + size_of(fit.length) + as_list);
            }
            if (has_word_of(fit.length, at, at + 1)) {
                add(from, {.letters = fit.extent}, at + 1, fit.score + size_of(fit.length));
            }
            if (fit.length <= lines_.size() - at) add_rows(from, fit, fits);
        }
    }

    /// Whether each of those lines is one word of that length. A number counts if it is all 0 and
    /// 1, or long.
    [[nodiscard]] bool has_word_of(std::size_t length, std::size_t first, std::size_t end) const {
        return std::all_of(&lines_[first], &lines_[first] + (end - first), [&](const Line& line) {
            return line.size() == 1 && line[0].size() == length &&
                   (!integer_in(line[0]) || length > 4 ||
                    line[0].find_first_not_of("01") == std::string::npos);
        });
    }

    void add(const From& from, Part part, std::size_t end, double score) {
        auto& best = reached_[end];
        score += from->score;
        if (best.size() == beam_ && best.back()->score >= score) return;
        Reading next{std::move(part), from->end_line, end, from->before ? from->index + 1 : 0,
                     score,           from->counts,   from};
        for (auto& known : next.counts) known.uses += next.part.follows(known.place) ? 1 : 0;
        const Line& line = lines_[next.first_line];
        for (std::size_t column = 0; next.part.may_count && column < line.size(); ++column) {
            const auto value = integer_in(line[column]);
            if (value >= 0 && value < 100'000'000) {
                next.counts.push_back({{next.index, column}, *value});
            }
        }
        constexpr std::size_t most_known = 8;
        if (next.counts.size() > most_known) {
            next.counts.erase(next.counts.begin() + 2, next.counts.end() - (most_known - 2));
        }
        const auto place =
            std::ranges::find_if(best, [&](const From& other) { return other->score < score; });
        best.insert(place, std::make_shared<const Reading>(std::move(next)));
        if (best.size() > beam_) best.pop_back();
    }

    [[nodiscard]] Outline outline_of(const Reading& last) const {
        Outline outline;
        for (const Reading* each = &last; each->before; each = each->before.get()) {
            outline.parts.emplace_back(each->part)
                .lines.assign(&lines_[each->first_line],
                              &lines_[each->first_line] + (each->end_line - each->first_line));
        }
        std::ranges::reverse(outline.parts);
        return outline;
    }

    const Lines& lines_;
    std::size_t beam_;
    std::vector<std::size_t> alike_until_;  ///< for each line, the end of those with as many tokens
    std::map<std::size_t, std::vector<From>> reached_;  ///< by the next line, the best first
};

/// A test has `fixed` lines, and as many more as the tokens of its first line say at those columns.
std::vector<Lines> tile(const Lines& lines, std::size_t count, std::size_t fixed,
                        const std::vector<std::size_t>& columns) {
    std::vector<std::size_t> starts{1};
    while (starts.back() < lines.size() && starts.size() <= count) {
        const Line& first = lines[starts.back()];
        if (first.size() != lines[1].size()) return {};
        std::size_t length = fixed;
        for (const std::size_t column : columns) {
            const auto more = column < first.size() ? integer_in(first[column]) : std::nullopt;
            if (!(more >= 0 && more < std::ssize(lines))) return {};
            length += static_cast<std::size_t>(*more);
        }
        starts.push_back(starts.back() + std::max<std::size_t>(length, 1));
    }
    if (starts.size() != count + 1 || starts.back() != lines.size()) return {};
    std::vector<Lines> tests;
    tests.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        tests.emplace_back(lines.data() + starts[i], lines.data() + starts[i + 1]);
    }
    return tests;
}

}  // namespace

Lines lines_of(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    Lines lines;
    for (auto rest : split(text, '\n')) {
        Line& line = lines.emplace_back();
        while (!(rest = trimmed(rest)).empty()) {
            line.emplace_back(rest.begin(), std::ranges::find_if(rest, is_space));
            rest.remove_prefix(line.back().size());
        }
    }
    return lines;
}

std::string text_of(const Lines& lines) {
    std::string text;
    for (const Line& line : lines) {
        for (const auto& token : line) text.append(&token == line.data() ? "" : " ").append(token);
        text += '\n';
    }
    return text;
}

std::size_t count_tokens(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        count += !is_space(text[i]) && (i == 0 || is_space(text[i - 1])) ? 1 : 0;
    }
    return count;
}

std::optional<std::int64_t> integer_in(std::string_view token) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
    if (error != std::errc() || end != token.end() || (token.size() > 1 && token[0] == '0')) {
        return std::nullopt;
    }
    return value;
}

bool Part::follows(CountPlace count) const {
    return (height && height->count == count) || (width && width->count == count) ||
           (letters && letters->count == count);
}

std::string Outline::text() const {
    std::string all;
    for (const Part& part : parts) all += text_of(part.lines);
    return all;
}

std::int64_t Outline::value_of(CountPlace count) const {
    return integer_in(parts[count.part].lines[0][count.column]).value_or(0);
}

void Outline::set(CountPlace count, std::int64_t value) {
    parts[count.part].lines[0][count.column] = std::to_string(value);
}

std::vector<CountPlace> Outline::counts() const {
    std::set<CountPlace> places;
    for (const Part& part : parts) {
        for (const auto& extent : {part.height, part.width, part.letters}) {
            if (extent) places.insert(extent->count);
        }
    }
    return {places.begin(), places.end()};
}

std::vector<Outline> guess_outlines(const Lines& lines, std::size_t most) {
    return OutlineSearch(lines, most).run();
}

std::vector<Lines> split_tests(const Lines& lines) {
    const auto count =
        lines.size() > 1 && lines[0].size() == 1 ? integer_in(lines[0][0]) : std::nullopt;
    if (!(count >= 1 && count < std::ssize(lines))) return {};
    const auto tests = static_cast<std::size_t>(*count);
    if (tests == 1) return {Lines(lines.begin() + 1, lines.end())};
    for (const auto& columns :
         std::vector<std::vector<std::size_t>>{{}, {0}, {1}, {0, 1}, {2}, {1, 2}, {0, 0}}) {
        for (std::size_t fixed = 0; fixed <= 4; ++fixed) {
            if (auto found = tile(lines, tests, fixed, columns); !found.empty()) return found;
        }
    }
    return {};
}

Lines join_tests(const std::vector<Lines>& tests) {
    Lines lines{{std::to_string(tests.size())}};
    for (const Lines& test : tests) lines.insert(lines.end(), test.begin(), test.end());
    return lines;
}

}  // namespace host::structure
