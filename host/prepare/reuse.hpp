// Keeps judgements in the cache, by the fingerprints of all that bears on them.
#pragma once

#include <list>

#include "base/files/layout.hpp"
#include "cache/cache.hpp"
#include "judge/batch/batch.hpp"
#include "prepare/settings.hpp"

namespace host {

class RunStore {
public:
    /// If it `is_fresh` it recalls nothing, and what it keeps replaces what was known.
    RunStore(const Workspace& workspace, bool is_fresh)
        : workspace_(workspace), is_fresh_(is_fresh) {}

    /// Gives an assignment its earlier runs, if all that its programs can read is known.
    void attach(Assignment& assignment, const CheckSettings& named);

    void save();

private:
    struct ProblemKeys {
        std::string judging;  ///< empty if some program of it has no fingerprint
        std::shared_ptr<const Words> cases;
    };

    const ProblemKeys& keys_of(const PreparedProblem& problem);
    std::string surroundings_of(const Built& program);

    const Workspace& workspace_;
    bool is_fresh_;
    Cache cache_{user_cache_folder()};
    std::map<const PreparedProblem*, ProblemKeys> keys_;
    std::map<std::string, std::string>
        installed_;  ///< by interpreter, a hash of what it can import
    std::list<std::pair<std::string, EarlierRuns>> attached_;  ///< with their keys
};

}  // namespace host
