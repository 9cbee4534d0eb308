#include "stress/answer_steps.hpp"

#include <numeric>

#include "generate/structure/outline.hpp"

namespace host {

std::optional<StressCase> try_nearest_step(const StressRunner& runner, const StressCase& passed) {
    std::int64_t same = 1'000'000;  // below this, chance finds the steps
    structure::Lines lines = structure::lines_of(passed.generated.input);
    std::string* largest = nullptr;
    for (auto& line : lines) {
        for (std::string& token : line) {
            if (const auto value = structure::integer_in(token); value && *value > same) {
                same = *value;
                largest = &token;
            }
        }
    }
    if (!largest || !passed.answer) return std::nullopt;
    // The stride grows until the answer differs, and then the gap is halved.
    const std::int64_t half = same / 2;
    std::optional<std::int64_t> different;
    for (int shift = 0; different ? same - *different > 1 : same > half;
         shift = std::min(shift + 6, 62)) {
        const std::int64_t value = different ? std::midpoint(*different, same)
                                             : std::max(half, same - (std::int64_t{1} << shift));
        *largest = std::to_string(value);
        StressCase tried = runner.run_invented(passed, structure::text_of(lines));
        if (tried.failed()) return tried;
        if (tried.skip != StressCase::Skip::none) break;
        (tried.answer == passed.answer ? same : different.emplace()) = value;
    }
    return std::nullopt;
}

}  // namespace host
