// What Competitive Companion sends for one problem. A contest comes as one of these for each.
#pragma once

#include <string>
#include <vector>

namespace host::listen {

struct SentSample {
    std::string input;
    std::string output;
};

struct SentProblem {
    std::string name;
    std::string url;
    bool is_interactive = false;
    double time_limit_ms = 0;  ///< 0 if it is not known, as the next may be
    double memory_limit_mb = 0;
    std::string input_file{};  ///< empty for the standard stream
    std::string output_file{};
    bool has_odd_files = false;  ///< they go by a pattern, or are not plain names
    std::vector<SentSample> samples{};
};

/// Throws unless it is such a message.
SentProblem read_message(const std::string& json);

}  // namespace host::listen
