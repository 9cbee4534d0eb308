#pragma once

#include <map>

#include "model/case.hpp"
#include "model/judging.hpp"
#include "process/executor.hpp"

namespace host {

/// Throws if the case is unreadable, has no input, or has answers that differ.
CaseText read_case(const Case& stored, bool raw_input);

/// The files that a case puts in the working folder of a solution or a validator, by their names.
std::map<std::string, std::string> read_extra_files(const CaseRules& rules);

/// As an Executor takes them. The result points into `files`.
std::vector<NamedText> named(const std::map<std::string, std::string>& files);

}  // namespace host
