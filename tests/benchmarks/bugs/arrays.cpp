// An item is a number of the array, or an interval. Above each bug is why no smaller input fails.
#include <algorithm>
#include <deque>
#include <numeric>
#include <set>

#include "catalogue.hpp"

namespace bugs {
namespace {

Numbers read_array(std::istream& in) { return read_numbers(in, read_number(in)); }

Numbers draw_array(tasks::Random& random, int n, int min = 1) {
    Numbers a(n);
    for (Number& value : a) value = random.integer(min, billion);
    return a;
}

void generate_array(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(n);
    out.line(draw_array(random, n));
}

void generate_signed(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(n);
    out.line(draw_array(random, n, -billion));
}

void generate_window(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(n, random.integer(1, n));
    out.line(draw_array(random, n));
}

void generate_permutation(tasks::Random& random, int n, tasks::Writer& out) {
    Numbers p(n);
    std::iota(p.begin(), p.end(), 1);
    random.shuffle(p);
    out.line(n);
    out.line(p);
}

void generate_stalls(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(n, random.integer(2, n));
    std::set<int> places;
    while (std::ssize(places) < n) places.insert(random.integer(0, billion));
    out.line(places);
}

void generate_intervals(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(n);
    for (int i = 0; i < n; ++i) {
        const int left = random.integer(1, billion);
        out.line(left, random.integer(left, billion));
    }
}

void generate_tests(tasks::Random& random, int size, tasks::Writer& out) {
    const int tests = random.integer(1, 10);
    out.line(tests);
    for (int i = 0; i < tests; ++i) generate_array(random, random.integer(1, size), out);
}

Number count_in_tests(std::istream& in) {
    Number items = 0;
    for (Number tests = read_number(in); tests > 0; --tests) items += std::ssize(read_array(in));
    return items;
}

// The length of the longest run that never falls.

Numbers run(std::istream& in, std::string_view bug) {
    const Numbers a = read_array(in);
    Number best = 1;
    Number length = 1;
    for (std::size_t i = 1; i < a.size(); ++i) {
        if (bug == "run-ties" ? a[i - 1] < a[i] : a[i - 1] <= a[i]) {
            ++length;
        } else {
            best = std::max(best, length);
            length = 1;
        }
    }
    return {bug == "run-forgets-last" ? best : std::max(best, length)};
}

Numbers run_reference(std::istream& in) {
    const Numbers a = read_array(in);
    Number best = 0;
    for (auto from = a.begin(); from != a.end(); ++from) {
        best = std::max<Number>(best, std::is_sorted_until(from, a.end()) - from);
    }
    return {best};
}

// The largest sum of a subarray that is not empty.

Numbers subarray(std::istream& in, std::string_view bug) {
    Number best = bug == "subarray-empty" ? 0 : -billion;
    Number sum = 0;
    for (const Number value : read_array(in)) {
        sum = std::max(sum, Number{0}) + value;
        if (bug == "subarray-overflow") sum = as_int(sum);
        best = std::max(best, sum);
    }
    return {best};
}

Numbers subarray_reference(std::istream& in) {
    const Numbers a = read_array(in);
    Number best = a[0];
    for (std::size_t from = 0; from < a.size(); ++from) {
        Number sum = 0;
        for (std::size_t to = from; to < a.size(); ++to) best = std::max(best, sum += a[to]);
    }
    return {best};
}

// The least number of each window of k.

Numbers window(std::istream& in, std::string_view bug) {
    const Number n = read_number(in);
    const Number k = read_number(in);
    const Numbers a = read_numbers(in, n);
    const bool drops_equal = bug == "window-ties";
    std::deque<Number> rising;
    Numbers least;
    for (Number i = 0; i < n; ++i) {
        if (i >= k && rising.front() == a[i - k]) rising.pop_front();
        while (!rising.empty() && (drops_equal ? rising.back() >= a[i] : rising.back() > a[i])) {
            rising.pop_back();
        }
        rising.push_back(a[i]);
        if (i + 1 >= k) least.push_back(rising.front());
    }
    return least;
}

Numbers window_reference(std::istream& in) {
    const Number n = read_number(in);
    const Number k = read_number(in);
    const Numbers a = read_numbers(in, n);
    Numbers least;
    for (Number i = 0; i + k <= n; ++i) {
        least.push_back(*std::min_element(a.begin() + i, a.begin() + i + k));
    }
    return least;
}

// The fewest swaps that sort a permutation.

Numbers swaps(std::istream& in, std::string_view bug) {
    const Numbers p = read_array(in);
    std::vector<bool> seen(p.size());
    Number misplaced = 0;
    Number cycles = 0;
    for (Number i = 0; i < std::ssize(p); ++i) {
        misplaced += p[i] != i + 1;
        cycles += !seen[i];
        for (Number at = i; !seen[at]; at = p[at] - 1) seen[at] = true;
    }
    return {bug == "swaps-in-pairs" ? (misplaced + 1) / 2 : std::ssize(p) - cycles};
}

Numbers swaps_reference(std::istream& in) {
    Numbers p = read_array(in);
    Number count = 0;
    for (auto at = p.begin(); at != p.end(); ++at) {
        const auto least = std::min_element(at, p.end());
        count += least != at;
        std::iter_swap(at, least);
    }
    return {count};
}

// The largest least distance between k cows in n stalls, whose places rise.

Numbers cows(std::istream& in, std::string_view bug) {
    const Number n = read_number(in);
    const Number k = read_number(in);
    const Numbers x = read_numbers(in, n);
    Number low = 1;
    Number high = (x.back() - x.front()) / (bug == "cows-search-bound" ? k : k - 1);
    while (low < high) {
        const Number gap = (low + high + 1) / 2;
        Number placed = 0;
        for (auto at = x.begin(); at != x.end(); at = std::lower_bound(at, x.end(), *at + gap)) {
            ++placed;
        }
        if (placed >= k) {
            low = gap;
        } else {
            high = gap - 1;
        }
    }
    return {low};
}

Numbers cows_reference(std::istream& in) {
    const Number n = read_number(in);
    const Number k = read_number(in);
    const Numbers x = read_numbers(in, n);
    Numbers best(n, billion);  // by the stall of the last cow
    for (Number placed = 1; placed < k; ++placed) {
        Numbers next(n);
        for (Number i = 0; i < n; ++i) {
            for (Number j = 0; j < i; ++j) {
                next[i] = std::max(next[i], std::min(best[j], x[i] - x[j]));
            }
        }
        best = next;
    }
    return {std::ranges::max(best)};
}

// The most closed intervals that share no point.

using Interval = std::pair<Number, Number>;

std::vector<Interval> read_sorted_intervals(std::istream& in) {
    std::vector<Interval> intervals(read_number(in));
    for (auto& [left, right] : intervals) in >> left >> right;
    std::ranges::sort(intervals);
    return intervals;
}

Numbers schedule(std::istream& in, std::string_view bug) {
    auto intervals = read_sorted_intervals(in);
    if (bug != "schedule-by-start") std::ranges::sort(intervals, {}, &Interval::second);
    Number count = 0;
    Number end = 0;
    for (const auto& [left, right] : intervals) {
        if (bug == "schedule-touching" ? left < end : left <= end) continue;
        ++count;
        end = right;
    }
    return {count};
}

Numbers schedule_reference(std::istream& in) {
    const auto intervals = read_sorted_intervals(in);
    Numbers best(intervals.size(), 1);
    for (std::size_t i = 0; i < best.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (intervals[j].second < intervals[i].first) best[i] = std::max(best[i], best[j] + 1);
        }
    }
    return {std::ranges::max(best)};
}

// For each test case, the fewest sorted blocks that its array can be cut into.

Numbers blocks(std::istream& in, std::string_view bug) {
    Numbers answers(read_number(in));
    Numbers a;  // stands for a global array
    Number count = 0;
    for (Number& answer : answers) {
        const Number n = read_number(in);
        a.resize(std::max<Number>(std::ssize(a), n + 1));
        for (Number i = 0; i < n; ++i) in >> a[i];
        if (bug != "blocks-stale-array") a[n] = 0;
        if (bug != "blocks-stale-count") count = 0;
        for (Number i = 0; i < n; ++i) count += a[i] > a[i + 1];
        answer = count;
    }
    return answers;
}

Numbers blocks_reference(std::istream& in) {
    Numbers answers(read_number(in));
    for (Number& answer : answers) {
        const Numbers a = read_array(in);
        for (auto at = a.begin(); at != a.end(); at = std::is_sorted_until(at, a.end())) ++answer;
    }
    return answers;
}

// The number of pairs that are out of order.

Number sort_by_insertion(Numbers& a) {
    Number count = 0;
    for (std::size_t i = 1; i < a.size(); ++i) {
        for (std::size_t j = i; j > 0 && a[j - 1] > a[j]; --j, ++count) std::swap(a[j - 1], a[j]);
    }
    return count;
}

Number sort_by_merging(Numbers::iterator from, Numbers::iterator to) {
    if (to - from < 2) return 0;
    const auto middle = from + (to - from) / 2;
    Number count = sort_by_merging(from, middle) + sort_by_merging(middle, to);
    for (auto at = middle; at != to; ++at) count += middle - std::upper_bound(from, middle, *at);
    std::inplace_merge(from, middle, to);
    return count;
}

Numbers inversions(std::istream& in, std::string_view bug) {
    Numbers a = read_array(in);
    if (bug == "inversions-quadratic") return {sort_by_insertion(a)};
    const Number count = sort_by_merging(a.begin(), a.end());
    return {bug == "inversions-overflow" ? as_int(count) : count};
}

Numbers inversions_reference(std::istream& in) {
    const Numbers a = read_array(in);
    Numbers sorted = a;
    std::ranges::sort(sorted);
    Numbers fenwick(a.size() + 1);
    Number count = 0;
    for (const Number value : a) {
        const Number rank = sorted.end() - std::ranges::lower_bound(sorted, value);
        for (Number i = rank - 1; i > 0; i -= i & -i) count += fenwick[i];
        for (Number i = rank; i < std::ssize(fenwick); i += i & -i) ++fenwick[i];
    }
    return {count};
}

// For each number, how far back the nearest greater one is, or else the start.

Numbers spans(std::istream& in, std::string_view bug) {
    const Numbers a = read_array(in);
    const bool jumps = bug != "spans-worst-case";
    Numbers span(a.size());
    for (Number i = 0; i < std::ssize(a); ++i) {
        Number j = i - 1;
        while (j >= 0 && a[j] <= a[i]) j -= jumps ? span[j] : 1;
        span[i] = i - j;
    }
    return span;
}

Numbers spans_reference(std::istream& in) {
    const Numbers a = read_array(in);
    Numbers span;
    Numbers stack;
    for (Number i = 0; i < std::ssize(a); ++i) {
        while (!stack.empty() && a[stack.back()] <= a[i]) stack.pop_back();
        span.push_back(stack.empty() ? i + 1 : i - stack.back());
        stack.push_back(i);
    }
    return span;
}

}  // namespace

Problems array_problems() {
    const Format array{"array", generate_array, 1, 200'000, read_number};
    const Format long_array{"long_array", generate_array, 1, 200'000, read_number};
    return {
        {"run",
         array,
         run,
         run_reference,
         1000,
         {
             // One number is never compared, and is a run of 1 either way.
             {"run-ties", "2\n1 1\n"},
             {"run-forgets-last", "2\n1 2\n"},
         }},
        {"subarray",
         {"signed", generate_signed, 1, 200'000, read_number},
         subarray,
         subarray_reference,
         1000,
         {
             {"subarray-empty", "1\n-1\n"},
             // The sum of two fits.
             {"subarray-overflow", "3\n1000000000 1000000000 1000000000\n"},
         }},
        {"window",
         {"window", generate_window, 1, 200'000, read_number},
         window,
         window_reference,
         1000,
         {
             // A window has to hold two equal numbers, and then move.
             {"window-ties", "3 2\n1 1 2\n"},
         }},
        {"swaps",
         {"permutation", generate_permutation, 1, 200'000, read_number},
         swaps,
         swaps_reference,
         1000,
         {
             // Up to three numbers have at most one cycle to undo, of 2 or 3, and both come out
             // right.
             {"swaps-in-pairs", "4\n2 3 4 1\n"},
         }},
        {"cows",
         {"stalls", generate_stalls, 2, 100'000, read_number},
         cows,
         cows_reference,
         100,
         {
             // No input has fewer stalls.
             {"cows-search-bound", "2 2\n0 2\n"},
         }},
        {"schedule",
         {"intervals", generate_intervals, 1, 100'000, read_number},
         schedule,
         schedule_reference,
         1000,
         {
             // One interval is always taken.
             {"schedule-touching", "2\n1 2\n2 3\n"},
             // Of two, both are taken just when they are apart.
             {"schedule-by-start", "3\n1 3\n2 2\n3 3\n"},
         }},
        {"blocks",
         {"tests", generate_tests, 1, 20'000, count_in_tests},
         blocks,
         blocks_reference,
         0,
         {
             // It takes two test cases.
             {"blocks-stale-count", "2\n1\n1\n1\n1\n"},
             // It takes a test case after a longer one.
             {"blocks-stale-array", "2\n2\n1 1\n1\n1\n"},
         }},
        // These fail only on tens of thousands of numbers, so only finding them counts.
        {"inversions",
         long_array,
         inversions,
         inversions_reference,
         0,
         {{"inversions-overflow"}, {"inversions-quadratic"}}},
        {"spans", long_array, spans, spans_reference, 0, {{"spans-worst-case"}}},
    };
}

}  // namespace bugs
