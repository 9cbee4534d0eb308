// How a command ends early. `main` alone turns these into a message and an exit code.
#pragma once

#include <cerrno>
#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {

enum class ExitCode { success = 0, failure = 1, error = 2 };

/// tasks could not do the job. The message is escaped at once, since `what` would end at a NUL.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<const Args&...> pattern, const Args&... arguments)
        : std::runtime_error(printable(format(pattern, arguments...))) {}

    [[nodiscard]] virtual ExitCode code() const { return ExitCode::error; }
};

/// The thing that tasks examined failed.
class Failure : public Error {
public:
    using Error::Error;

    [[nodiscard]] ExitCode code() const override { return ExitCode::failure; }
};

/// A signal asked tasks to stop. Not an Error, so that no handler of those swallows it.
class Interrupted : public std::exception {};

/// "this machine limits a file to 100 KiB (ulimit -f)".
std::string describe_file_limit(std::uint64_t bytes);

/// Throws what `errno` says, as "cannot ACTION OBJECT: REASON".
[[noreturn]] void throw_errno(std::string_view action, std::string_view object);

}  // namespace host
