// Makes a failing input smaller: by asking its generator for simpler ones, so that it stays valid,
// and then by editing it, if a validator can say which edits do.
#pragma once

#include "stress/shrink/attempts.hpp"

namespace host {

enum class ShrinkMethod : std::uint8_t { none, draws, sizes_and_seeds, structure };

/// An input of fewer tokens than this can be followed by hand.
inline constexpr std::size_t few_enough_tokens = 30;

struct Shrunk {
    StressCase smallest;
    ShrinkMethod method = ShrinkMethod::draws;
    bool is_cut_short = false;
};

/// Finds the simplest case that it can with the verdict of `failure`, and the same one however many
/// runners there are. It stops early after `seconds`, or at Ctrl-C. `tick` gets the fraction of the
/// time that is used, and the best so far.
Shrunk shrink(const RunnerPool& pool, const StressCase& failure, double seconds,
              const Attempts::Tick& tick);

}  // namespace host
