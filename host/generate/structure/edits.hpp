// Changes to an outline that keep its counts true.
#pragma once

#include "generate/structure/outline.hpp"

namespace host::structure {

struct TokenPlace {
    std::size_t part;
    std::size_t line;
    std::size_t column;
};

/// Values of one meaning: a column of some rows, a list, a matrix, or a single value.
struct Field {
    std::size_t part = 0;
    std::optional<std::size_t> column{};  ///< none for all the part's items

    [[nodiscard]] std::vector<TokenPlace> places(const Outline& outline) const;
};

std::string& token_at(Outline& outline, TokenPlace place);
const std::string& token_at(const Outline& outline, TokenPlace place);

/// All but the counts.
std::vector<Field> fields_of(const Outline& outline);

/// Fields whose values may be the numbers of a count's items, such as the ends of edges.
struct Indices {
    std::vector<Field> fields{};
    std::int64_t first = 0;  ///< the first item's number
};

/// The ways in which later values could refer to that count's items. The first is that none does.
std::vector<Indices> guess_indices(const Outline& outline, CountPlace count);

/// The counts, and single values that may be one although they only bound some indices.
std::vector<CountPlace> possible_counts(const Outline& outline);

struct Range {
    std::size_t first;
    std::size_t end;
};

/// What becomes of a row or an entry that refers to a removed item.
enum class Orphans : std::uint8_t { removed, moved_to_a_neighbour };

Outline without_items(Outline outline, CountPlace count, Range items, const Indices& indices = {},
                      Orphans orphans = Orphans::removed);

/// Without the items that no index refers to.
Outline without_unused_items(Outline outline, CountPlace count, const Indices& indices);

/// For rows that start with two indices: makes one item of the two, for each of those rows. A
/// connected graph stays connected, and a tree a tree. Nothing if there are no such rows.
std::optional<Outline> with_edges_contracted(Outline outline, CountPlace count,
                                             const Indices& indices, Range rows);

/// With copies of an item, or of the last, at the end of each part that follows the count.
Outline with_item_repeated(Outline outline, CountPlace count, std::size_t item,
                           std::size_t copies = 1);

}  // namespace host::structure
