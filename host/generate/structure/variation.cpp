#include "generate/structure/variation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

#include "base/text/format.hpp"
#include "base/text/units.hpp"

namespace host::structure {
namespace {

using Number = std::int64_t;

constexpr Number largest_number = 1'000'000'000'000'000'000;

Number within_reason(__int128_t value) {
    return static_cast<Number>(std::clamp<__int128_t>(value, -largest_number, largest_number));
}

class Variation {
public:
    Variation(Outline outline, const Outline& donor, std::string_view alphabet, Random& random)
        : outline_(std::move(outline)), donor_(donor), alphabet_(alphabet), random_(random) {}

    Outline make() {
        using Change = void (Variation::*)();
        constexpr std::array<std::pair<Change, std::uint64_t>, 7> changes{
            {{&Variation::change_value, 6},
             {&Variation::redraw_field, 5},
             {&Variation::redraw_alike_fields, 3},
             {&Variation::add_items, 4},
             {&Variation::remove_items, 2},
             {&Variation::swap_values, 1},
             {&Variation::exchange_parts, 1}}};
        do {
            std::uint64_t ticket = below(22);
            const auto* change = changes.begin();
            for (; ticket >= change->second; ++change) ticket -= change->second;
            (this->*change->first)();
        } while (one_in(3));
        if (one_in(24)) stretch();
        return std::move(outline_);
    }

private:
    std::uint64_t below(std::uint64_t end) { return random_.up_to(end - 1); }
    bool one_in(std::uint64_t count) { return below(count) == 0; }
    Number between(Number least, Number most) {
        return within_reason(__int128_t{least} +
                             random_.up_to(static_cast<std::uint64_t>(std::max(least, most)) -
                                           static_cast<std::uint64_t>(least)));
    }
    auto one_of(const auto& items) { return items[below(items.size())]; }

    /// Statements set their bounds at such numbers.
    Number likely_bound() {
        constexpr std::array exponents{1, 2, 3, 3, 4, 5, 5, 6, 6, 7, 8, 9, 9, 9, 9, 12, 15, 18, 18};
        if (one_in(5)) {
            return (Number{1} << one_of(std::array{7, 8, 16, 20, 30, 31, 32, 60})) - between(0, 1);
        }
        Number bound = 1;
        for (int i = one_of(exponents); i > 0; --i) bound *= 10;
        return within_reason(__int128_t{bound} * one_of(std::array{1, 1, 1, 1, 2, 5}));
    }

    Number of_any_size() { return between(0, Number{1} << below(60)); }

    Number near_or_far(Number old) {
        switch (below(10)) {
            case 0:
            case 1:
                return between(0, 10);
            case 2:
            case 3:
                return within_reason(__int128_t{old} + between(-3, 3));
            case 4:
                return likely_bound() - (one_in(2) ? 0 : between(0, 2));
            case 5:
                return of_any_size();
            case 6:
                return between(0, within_reason(__int128_t{2} * old + 2));
            case 7: {
                // Roots in floating point go wrong beside large squares and triangular numbers.
                const Number root = between(0, static_cast<Number>(std::sqrt(likely_bound())));
                return (one_in(2) ? root * root : root * (root + 1) / 2) + between(-1, 1);
            }
            case 8:
                return one_in(2) ? -within_reason(old) : between(old / 2, old);
            default:
                return integer_in(any_token(one_in(2) ? outline_ : donor_)).value_or(old);
        }
    }

    std::string any_token(const Outline& from) {
        const Lines& lines = from.parts[below(from.parts.size())].lines;
        if (lines.empty()) return "";
        const Line& line = lines[below(lines.size())];
        return line.empty() ? "" : one_of(line);
    }

    std::vector<TokenPlace> any_field() {
        const auto fields = fields_of(outline_);
        return fields.empty() ? std::vector<TokenPlace>() : one_of(fields).places(outline_);
    }

    void change_value() {
        const auto places = any_field();
        if (places.empty()) return;
        const TokenPlace place = one_of(places);
        std::string& token = token_at(outline_, place);
        if (one_in(6) && !outline_.parts[place.part].letters) {
            token = token_at(outline_, one_of(places));
        } else if (!change_number(place, [&](Number old) { return near_or_far(old); })) {
            change_word(token, outline_.parts[place.part].letters.has_value());
        }
    }

    /// A real keeps its number of decimals. False for a token that is no number.
    bool change_number(TokenPlace place, const auto& change) {
        std::string& token = token_at(outline_, place);
        if (outline_.parts[place.part].letters) return false;
        if (const auto whole = integer_in(token)) {
            token = std::to_string(change(*whole));
            return true;
        }
        const auto real = parse_number(token);
        const std::size_t point = token.find('.');
        if (!real || point == std::string::npos || std::abs(*real) > 1e15) return false;
        const std::size_t decimals = std::min<std::size_t>(token.size() - point - 1, 9);
        const double fraction = one_in(3) ? 0 : static_cast<double>(below(1'000'000'000)) / 1e9;
        token = format("{:.{}f}",
                       static_cast<double>(one_in(3) ? static_cast<Number>(*real)
                                                     : change(static_cast<Number>(*real))) +
                           fraction,
                       decimals);
        return true;
    }

    void change_word(std::string& word, bool keeps_length) {
        if (word.empty()) return;
        const char letter = one_in(2) || alphabet_.empty() ? one_of(word) : one_of(alphabet_);
        const std::size_t at = below(word.size());
        const std::uint64_t way = keeps_length ? 0 : below(4);
        if (way <= 1) word[at] = letter;
        if (way == 2) word.insert(at, 1 + below(3), letter);
        if (way == 3 && word.size() > 1) word.erase(at, 1);
    }

    void redraw_field() { redraw(any_field()); }

    /// Values that are compared with each other, such as two arrays, mostly have the same bounds.
    void redraw_alike_fields() {
        std::vector<TokenPlace> places;
        const std::size_t part = below(outline_.parts.size());
        const bool takes_all = one_in(2);
        for (const Field& field : fields_of(outline_)) {
            if (takes_all ? one_in(4) : field.part != part) continue;
            std::ranges::copy(field.places(outline_), std::back_inserter(places));
        }
        redraw(places);
    }

    void redraw(const std::vector<TokenPlace>& places) {
        if (places.empty()) return;
        Number least = largest_number;
        Number most = -largest_number;
        for (const TokenPlace& place : places) {
            const Number value = within_reason(integer_in(token_at(outline_, place)).value_or(0));
            least = std::min(least, value);
            most = std::max(most, value);
        }
        const Number floor = one_in(4) ? between(0, 1) : std::min<Number>(least, 1);
        const Number bound = likely_bound();
        const auto counts = possible_counts(outline_);
        const Number items = counts.empty() ? 3 : outline_.value_of(one_of(counts));
        const auto range = one_of(std::to_array<std::pair<Number, Number>>(
            {{least, most},
             {least, most},
             {floor, floor + 1},
             {floor, floor + 4},
             {floor, floor + 12},
             {floor, floor + items - 1},
             {floor, bound},
             {bound - 3, bound},
             {bound / 2, bound},
             {-most, most},
             {floor, within_reason(__int128_t{3} * most)}}));
        std::string letters{alphabet_.empty() ? "01" : alphabet_};
        for (char& letter : letters) std::swap(letter, letters[below(letters.size())]);
        letters.resize(std::min<std::size_t>(letters.size(), 1 + below(3) + (one_in(4) ? 26 : 0)));
        const bool is_sparing = one_in(3);
        std::vector<Number> values(places.size());
        std::ranges::generate(values, [&] { return between(range.first, range.second); });
        if (one_in(5)) std::ranges::sort(values);
        if (one_in(8)) std::iota(values.begin(), values.end(), range.first);
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (is_sparing && one_in(2)) continue;
            if (change_number(places[i], [&](Number /*old*/) { return values[i]; })) continue;
            for (char& letter : token_at(outline_, places[i])) {
                if (!is_sparing || one_in(2)) letter = one_of(letters);
            }
        }
    }

    /// A new row that has indices joins the new item, or else any two.
    void add_items() {
        const auto counts = possible_counts(outline_);
        if (counts.empty()) return change_value();
        const CountPlace count = one_of(counts);
        const CountPlace indexed = one_in(2) ? count : one_of(counts);
        const Indices indices = one_of(guess_indices(outline_, indexed));
        const bool grows_both = indexed != count && !indices.fields.empty() && one_in(3);
        for (std::uint64_t added = one_in(2) ? 1 : 1 + below(5); added > 0; --added) {
            if (grows_both) outline_ = with_item_repeated(outline_, indexed, below(8));
            outline_ = with_item_repeated(
                outline_, count,
                below(static_cast<std::uint64_t>(std::max<Number>(outline_.value_of(count), 1))));
            fill_last_items(count, indices, outline_.value_of(indexed),
                            grows_both || indexed == count);
        }
    }

    void fill_last_items(CountPlace count, const Indices& indices, Number items,
                         bool joins_new_item) {
        const bool is_copy = one_in(4);
        std::optional<std::size_t> joined_part;
        for (const Field& field : fields_of(outline_)) {
            const auto places = field.places(outline_);
            if (!outline_.parts[field.part].follows(count) || places.empty()) continue;
            const bool is_index = std::ranges::any_of(indices.fields, [&](const Field& each) {
                return each.part == field.part && each.column == field.column;
            });
            const bool is_first = is_index && std::exchange(joined_part, field.part) != field.part;
            change_number(places.back(), [&](Number old) {
                const Number last = indices.first + items - 1;
                if (joins_new_item && is_index && field.column) {
                    return is_first ? last : between(indices.first, last - 1);
                }
                if (is_index) return between(indices.first, last);
                const Number other = integer_in(token_at(outline_, one_of(places))).value_or(old);
                return is_copy ? old
                               : between(std::min(old, other),
                                         within_reason(__int128_t{std::max(old, other)} + 2));
            });
        }
    }

    /// Some bugs need length or depth. New rows that have indices form a path.
    void stretch() {
        const auto counts = possible_counts(outline_);
        if (counts.empty()) return;
        const CountPlace count = one_of(counts);
        const Indices indices = one_of(guess_indices(outline_, count));
        const Number last = indices.first + outline_.value_of(count) - 1;
        const bool has_grid = std::ranges::any_of(outline_.parts, [](const Part& part) {
            return part.height && (part.width || part.letters);
        });
        const std::size_t added =
            has_grid ? 60 : one_of(std::array<std::size_t, 3>{150, 1500, 3000});
        std::set<CountPlace> grown{count};
        for (const Field& field : indices.fields) {
            if (const auto& rows = outline_.parts[field.part].height) grown.insert(rows->count);
        }
        if (has_grid) grown.insert(counts.begin(), counts.end());
        for (const CountPlace each : grown) {
            outline_ = with_item_repeated(std::move(outline_), each, SIZE_MAX, added);
        }
        for (const Field& field : indices.fields) {
            const auto places = field.places(outline_);
            Number next = &field == indices.fields.data() ? last : last + 1;
            for (std::size_t i = places.size() - std::min(added, places.size()); i < places.size();
                 ++i) {
                token_at(outline_, places[i]) = std::to_string(next++);
            }
        }
    }

    void remove_items() {
        const auto counts = possible_counts(outline_);
        if (counts.empty()) return change_value();
        const CountPlace count = one_of(counts);
        const auto items = static_cast<std::size_t>(std::max<Number>(outline_.value_of(count), 1));
        const std::size_t first = below(items);
        const Range range{first, first + 1 + (one_in(2) ? 0 : below(items - first))};
        const Indices indices = one_of(guess_indices(outline_, count));
        auto contracted =
            one_in(3) ? with_edges_contracted(outline_, count, indices, range) : std::nullopt;
        outline_ = contracted ? std::move(*contracted)
                              : without_items(
                                    outline_, count, range, indices,
                                    one_in(2) ? Orphans::removed : Orphans::moved_to_a_neighbour);
    }

    void swap_values() {
        const auto places = any_field();
        if (places.empty()) return;
        for (std::uint64_t swaps = 1 + below(places.size()); swaps > 0; --swaps) {
            const TokenPlace one = one_of(places);
            std::swap(token_at(outline_, one), token_at(outline_, one_of(places)));
        }
    }

    /// Swaps two rows, or the two ends of one.
    void exchange_parts() {
        Part& part = outline_.parts[below(outline_.parts.size())];
        if (!part.height || part.lines.empty()) return change_value();
        Line& row = part.lines[below(part.lines.size())];
        if (row.size() > 1 && one_in(2)) return std::swap(row[0], row[1]);
        std::swap(row, part.lines[below(part.lines.size())]);
    }

    Outline outline_;
    const Outline& donor_;
    std::string_view alphabet_;
    Random& random_;
};

}  // namespace

Outline varied(Outline outline, const Outline& donor, std::string_view alphabet, Random& random) {
    return Variation(std::move(outline), donor, alphabet, random).make();
}

}  // namespace host::structure
