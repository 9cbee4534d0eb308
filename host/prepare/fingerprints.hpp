// Short texts that change with whatever decides a verdict.
#pragma once

#include "model/prepared.hpp"
#include "prepare/selection.hpp"

namespace host {

/// Of what the build used, or of a plugin's library. It holds on this machine only.
std::string fingerprint_of(const Built& program);

std::string fingerprint_of(const CaseText& text);
std::string fingerprint_of(const CaseRules& rules);

/// Of its text, or of how it is to be made. Empty for a faulty case.
std::string fingerprint_of(const Case& stored, bool raw_input);

/// Of the rules and the programs that judge an output.
std::string fingerprint_of(const JudgingOf<Built>& judging);

/// Of all that a command would judge, and of how. It needs no build, and is the same on any machine
/// that has the same files.
std::string fingerprint_of(const Selection& selection);

/// Of what a source's run depends on, beyond its build: its executable or interpreter, and the
/// files in its working folder.
std::string fingerprint_of_surroundings(const CommandLine& built);

}  // namespace host
