#include "generate/structure/edits.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace host::structure {
namespace {

using Mask = std::vector<bool>;  ///< for each item, whether it goes

constexpr std::int64_t most_indexed_items = 2'000'000;

/// A part with one entry fewer than the count has none for the first item, as a list of parents has
/// none for the root.
void erase_masked(auto& entries, std::size_t first, const Mask& goes, int offset) {
    Mask own = goes;
    if (offset < 0 && !own.empty()) {
        const bool first_goes = own.front();
        own.erase(own.begin());
        if (const auto kept = std::ranges::find(own, false); first_goes && kept != own.end()) {
            *kept = true;
        }
    }
    if (offset > 0) own.insert(own.begin(), false);
    std::size_t to = first;
    for (std::size_t from = first; from < entries.size(); ++from) {
        if (from - first < own.size() && own[from - first]) continue;
        if (to != from) entries[to] = std::move(entries[from]);
        ++to;
    }
    entries.resize(std::min(to, entries.size()));
}

void remove_items(Outline& outline, CountPlace count, const Mask& goes,
                  std::optional<std::size_t> spared_part = {}) {
    for (std::size_t i = 0; i < outline.parts.size(); ++i) {
        Part& part = outline.parts[i];
        if (i == spared_part) continue;
        if (part.height && part.height->count == count) {
            erase_masked(part.lines, 0, goes, part.height->offset);
        }
        for (Line& line : part.lines) {
            if (part.width && part.width->count == count) {
                erase_masked(line, part.first_item, goes, part.width->offset);
            }
            if (part.letters && part.letters->count == count && !line.empty()) {
                erase_masked(line.back(), 0, goes, part.letters->offset);
            }
        }
    }
    outline.set(count, outline.value_of(count) - std::ranges::count(goes, true));
}

/// Removes rows, or a list's entries, and whatever else their own count counts.
void remove_entries(Outline& outline, std::size_t index, const Mask& goes, CountPlace renumbered) {
    Part& part = outline.parts[index];
    const auto extent = part.height ? part.height : part.width;
    if (!extent) return;
    if (extent->count != renumbered && extent->offset == 0) {
        return remove_items(outline, extent->count, goes);
    }
    if (part.height) erase_masked(part.lines, 0, goes, 0);
    if (extent->count != renumbered && part.height) {
        outline.set(extent->count,
                    outline.value_of(extent->count) - std::ranges::count(goes, true));
    }
}

bool has_edges(const Outline& outline, const Indices& indices, std::size_t part) {
    return outline.parts[part].height &&
           std::ranges::count(indices.fields, part, &Field::part) >= 2;
}

/// Marks the rows that now join an item to itself, or that repeat an earlier one's indices.
void mark_needless_edges(const Part& part, const std::vector<std::size_t>& columns, Mask& goes) {
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (std::size_t row = 0; row < part.lines.size(); ++row) {
        if (part.lines[row].size() <= columns[1]) continue;
        const std::string_view from = part.lines[row][columns[0]];
        const std::string_view to = part.lines[row][columns[1]];
        if (from == to || !seen.emplace(std::minmax(from, to)).second) goes[row] = true;
    }
}

/// Marks as `gone` each entry that names an item with no new number.
void renumber(Outline& outline, const Field& field, const std::vector<std::int64_t>& numbers,
              std::int64_t first, std::int64_t next, Mask& gone) {
    const Part& part = outline.parts[field.part];
    const bool is_list = !part.height && part.width;
    gone.resize(is_list ? part.lines[0].size() - part.first_item : part.lines.size());
    for (const TokenPlace& place : field.places(outline)) {
        std::string& token = token_at(outline, place);
        const auto item = static_cast<std::size_t>(integer_in(token).value_or(-1) - first);
        if (item == numbers.size()) token = std::to_string(next);  // the end of a half-open range
        if (item >= numbers.size()) continue;
        if (numbers[item] < 0) gone[is_list ? place.column - part.first_item : place.line] = true;
        token = std::to_string(std::max(numbers[item], first));
    }
}

/// `heirs` has, for each item that goes, the item that takes its place, or else -1.
Outline renumbered(Outline outline, CountPlace count, const Indices& indices, const Mask& goes,
                   const std::vector<std::int64_t>& heirs) {
    std::vector<std::int64_t> numbers(goes.size());
    std::int64_t next = indices.first;
    for (std::size_t item = 0; item < goes.size(); ++item) numbers[item] = goes[item] ? -1 : next++;
    bool merges = false;
    for (std::size_t item = 0; item < goes.size(); ++item) {
        if (!goes[item] || heirs[item] < 0) continue;
        numbers[item] = numbers[static_cast<std::size_t>(heirs[item])];
        merges = true;
    }
    std::map<std::size_t, Mask> orphans;  // by part
    std::map<std::size_t, std::vector<std::size_t>> columns;
    for (const Field& field : indices.fields) {
        if (field.column) columns[field.part].push_back(*field.column);
        renumber(outline, field, numbers, indices.first, next, orphans[field.part]);
    }
    std::optional<std::size_t> tree;
    for (auto& [part, gone] : orphans) {
        const bool is_own = outline.parts[part].follows(count);
        if (has_edges(outline, indices, part) && merges) {
            mark_needless_edges(outline.parts[part], columns[part], gone);
        }
        if (is_own && has_edges(outline, indices, part) &&
            outline.parts[part].height.value().offset < 0) {
            tree = part;
        } else if (is_own) {
            continue;  // its entries go by their places
        }
        remove_entries(outline, part, gone, count);
    }
    remove_items(outline, count, goes, tree);
    return outline;
}

std::size_t items_of(const Outline& outline, CountPlace count) {
    return static_cast<std::size_t>(std::max<std::int64_t>(outline.value_of(count), 0));
}

}  // namespace

std::vector<TokenPlace> Field::places(const Outline& outline) const {
    const Part& own = outline.parts[part];
    std::vector<TokenPlace> all;
    for (std::size_t line = 0; line < own.lines.size(); ++line) {
        const std::size_t end = std::min(own.lines[line].size(), column ? *column + 1 : SIZE_MAX);
        for (std::size_t each = column.value_or(own.first_item); each < end; ++each) {
            all.push_back({part, line, each});
        }
    }
    return all;
}

std::string& token_at(Outline& outline, TokenPlace place) {
    return outline.parts[place.part].lines[place.line][place.column];
}

const std::string& token_at(const Outline& outline, TokenPlace place) {
    return outline.parts[place.part].lines[place.line][place.column];
}

std::vector<Field> fields_of(const Outline& outline) {
    constexpr std::size_t most_columns = 8;
    const auto counts = outline.counts();
    std::vector<Field> fields;
    for (std::size_t index = 0; index < outline.parts.size(); ++index) {
        const Part& part = outline.parts[index];
        const std::size_t width =
            part.lines.empty() ? 0 : std::ranges::max(part.lines, {}, &Line::size).size();
        if (part.width || width > most_columns) {
            fields.push_back({index});
            continue;
        }
        for (std::size_t column = 0; column < width; ++column) {
            if (!std::ranges::binary_search(counts, CountPlace{index, column})) {
                fields.push_back({index, column});
            }
        }
    }
    return fields;
}

std::vector<Indices> guess_indices(const Outline& outline, CountPlace count) {
    const std::int64_t items = outline.value_of(count);
    std::vector<Indices> guesses(1);
    if (items > most_indexed_items) return guesses;
    std::vector<Field> fitting;
    bool has_zero = false;
    bool has_last = false;
    for (const Field& field : fields_of(outline)) {
        if (CountPlace{field.part, field.column.value_or(SIZE_MAX)} <= count) continue;
        std::int64_t least = items + 1;
        std::int64_t most = -1;
        for (const TokenPlace& place : field.places(outline)) {
            const std::int64_t value = integer_in(token_at(outline, place)).value_or(-1);
            least = std::min(least, value);
            most = std::max(most, value);
        }
        if (least < 0 || most > items || least > most) continue;
        fitting.push_back(field);
        has_zero = has_zero || least == 0;
        has_last = has_last || most == items;
    }
    const auto add = [&](const auto& is_index) {
        Indices guess{{}, has_zero ? 0 : 1};
        std::ranges::copy_if(fitting, std::back_inserter(guess.fields), is_index);
        const auto is_the_same = [&](const Indices& other) {
            return std::ranges::equal(other.fields, guess.fields,
                                      [](const Field& a, const Field& b) {
                                          return a.part == b.part && a.column == b.column;
                                      });
        };
        if (std::ranges::any_of(guesses, is_the_same)) return;
        guesses.push_back(guess);
        if (!has_zero && !has_last) guesses.push_back({guess.fields, 0});
    };
    add([](const Field&) { return true; });
    add([](const Field& field) {
        return field.column.value_or(0) < 2;
    });  // an edge's ends, and not its weight
    add([](const Field& field) { return field.column.value_or(1) > 0; });  // not a query's kind
    add([](const Field& field) { return field.column == 1U || field.column == 2U; });
    add([](const Field& field) { return field.column.value_or(0) % 2 == 0; });  // a cell's row
    add([](const Field& field) { return field.column.value_or(0) % 2 == 1; });
    return guesses;
}

std::vector<CountPlace> possible_counts(const Outline& outline) {
    std::vector<CountPlace> counts = outline.counts();
    if (outline.parts.size() < 2 || !outline.parts[0].may_count) return counts;
    for (std::size_t column = 0;
         column < std::min<std::size_t>(outline.parts[0].lines[0].size(), 3); ++column) {
        const CountPlace place{0, column};
        if (std::ranges::count(counts, place) == 0 && outline.value_of(place) > 0 &&
            guess_indices(outline, place).size() > 1) {
            counts.push_back(place);
        }
    }
    return counts;
}

Outline without_items(Outline outline, CountPlace count, Range items, const Indices& indices,
                      Orphans orphans) {
    Mask goes(items_of(outline, count));
    std::vector<std::int64_t> heirs(goes.size(), -1);
    const std::size_t neighbour = items.first > 0 ? items.first - 1 : items.end;
    for (std::size_t item = items.first; item < std::min(items.end, goes.size()); ++item) {
        goes[item] = true;
        if (orphans == Orphans::moved_to_a_neighbour && neighbour < goes.size()) {
            heirs[item] = static_cast<std::int64_t>(neighbour);
        }
    }
    return renumbered(std::move(outline), count, indices, goes, heirs);
}

Outline without_unused_items(Outline outline, CountPlace count, const Indices& indices) {
    Mask goes(items_of(outline, count), true);
    for (const Field& field : indices.fields) {
        for (const TokenPlace& place : field.places(outline)) {
            const auto item = static_cast<std::size_t>(
                integer_in(token_at(outline, place)).value_or(-1) - indices.first);
            if (item < goes.size()) goes[item] = false;
        }
    }
    return renumbered(std::move(outline), count, indices, goes,
                      std::vector<std::int64_t>(goes.size(), -1));
}

std::optional<Outline> with_edges_contracted(Outline outline, CountPlace count,
                                             const Indices& indices, Range rows) {
    const auto from = std::ranges::find_if(indices.fields, [&](const Field& field) {
        return has_edges(outline, indices, field.part);
    });
    if (from == indices.fields.end()) return std::nullopt;
    std::vector<std::int64_t> heirs(items_of(outline, count));
    std::iota(heirs.begin(), heirs.end(), 0);
    const auto heir_of = [&](std::size_t item) {
        while (heirs[item] != static_cast<std::int64_t>(item)) {
            item = static_cast<std::size_t>(heirs[item] =
                                                heirs[static_cast<std::size_t>(heirs[item])]);
        }
        return item;
    };
    const Lines& edges = outline.parts[from->part].lines;
    for (std::size_t row = rows.first; row < std::min(rows.end, edges.size()); ++row) {
        const auto end_at = [&](const Field& field) {
            const std::size_t column = field.column.value_or(0);
            return static_cast<std::size_t>(
                (column < edges[row].size() ? integer_in(edges[row][column]).value_or(-1) : -1) -
                indices.first);
        };
        if (std::max(end_at(from[0]), end_at(from[1])) >= heirs.size()) return std::nullopt;
        const auto [kept, merged] =
            std::minmax({heir_of(end_at(from[0])), heir_of(end_at(from[1]))});
        heirs[merged] = static_cast<std::int64_t>(kept);
    }
    Mask goes(heirs.size());
    for (std::size_t item = 0; item < heirs.size(); ++item) {
        heirs[item] = static_cast<std::int64_t>(heir_of(item));
        goes[item] = heirs[item] != static_cast<std::int64_t>(item);
    }
    return renumbered(std::move(outline), count, indices, goes, heirs);
}

Outline with_item_repeated(Outline outline, CountPlace count, std::size_t item,
                           std::size_t copies) {
    const auto repeat = [&](auto& entries, std::size_t first) {
        if (entries.size() <= first) return;
        const auto entry = entries[first + std::min(item, entries.size() - first - 1)];
        entries.insert(entries.end(), copies, entry);
    };
    for (Part& part : outline.parts) {
        if (part.height && part.height->count == count) repeat(part.lines, 0);
        for (Line& line : part.lines) {
            if (part.width && part.width->count == count) repeat(line, part.first_item);
            if (part.letters && part.letters->count == count && !line.empty()) {
                repeat(line.back(), 0);
            }
        }
    }
    outline.set(count, outline.value_of(count) + static_cast<std::int64_t>(copies));
    return outline;
}

}  // namespace host::structure
