// Looking for a failure with no generator: among the stored cases, and then among variations of the
// small ones.
#pragma once

#include <unordered_set>

#include "generate/structure/outline.hpp"
#include "stress/search.hpp"

namespace host {

class StoredSearch {
public:
    StoredSearch(const RunnerPool& pool, const PreparedSolution& solution, std::uint64_t seed);

    /// The smallest case that fails.
    std::optional<StressCase> run_stored(const std::function<void(double)>& tick);

    /// The problem needs a validator. A seed finds the same failure however many runners there are.
    /// Another call goes on from there.
    std::optional<StressCase> run_varied(SearchBounds bounds,
                                         const std::function<void(double)>& tick);

    [[nodiscard]] std::uint64_t stored_passed() const { return stored_passed_; }
    [[nodiscard]] std::uint64_t varied() const { return varied_; }
    [[nodiscard]] const Skipped& skipped() const { return skipped_; }

private:
    /// A valid input, from which others are made.
    struct Parent {
        structure::Outline outline;
        std::size_t rules = 0;
        std::string stored_name;
        bool is_one_test = false;  ///< its first line says so, and the outline is of the rest

        [[nodiscard]] std::string text() const {
            return (is_one_test ? "1\n" : "") + outline.text();
        }
    };

    void add_first_parents();
    void add_parents(const CaseText& text, const std::string& name);
    [[nodiscard]] std::pair<Parent, std::string> make_child(std::uint64_t index) const;
    std::vector<std::pair<Parent, std::string>> next_round();
    [[nodiscard]] StressCase try_child(const StressRunner& runner, const Parent& child,
                                       const std::string& text, bool looks_for_a_step) const;

    const RunnerPool& pool_;
    const PreparedSolution& solution_;
    std::uint64_t seed_;
    std::vector<const Case*> by_size_;
    std::vector<Parent> parents_;
    std::size_t first_parents_ = 0;  ///< those that are stored cases
    std::string alphabet_;
    std::uint64_t next_child_ = 0;
    std::unordered_set<std::size_t> seen_;  ///< the children, by their hashes
    std::uint64_t stored_passed_ = 0;
    std::uint64_t varied_ = 0;
    Skipped skipped_;
};

}  // namespace host
