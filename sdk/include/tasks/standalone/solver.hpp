// The `main` of an exported solver.
#pragma once

#include "tasks/standalone/call.hpp"

namespace tasks::standalone {

/// An input file that takes little memory: its pages are given back once a bulk read has passed
/// them. That is safe, since they return from the file if anything looks at them again.
class MappedInput {
public:
    /// Gives the call its input, unless that is not a whole file.
    static bool lend(int descriptor, tasks_call& call) {
        struct stat file{};
        if (fstat(descriptor, &file) != 0 || file.st_size < static_cast<off_t>(step) ||
            lseek(descriptor, 0, SEEK_CUR) != 0) {
            return false;
        }
        // The NUL after the text is from the first mapping, if the file fills its last page.
        const auto size = static_cast<std::size_t>(file.st_size);
        void* const place = mmap(nullptr, size + 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (place == MAP_FAILED ||
            mmap(place, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0) != place) {
            return false;
        }
        start = static_cast<char*>(place);
        // One touch may bring in megabytes, but only within a mapping. This cuts it into many.
        for (std::size_t at = 0; at + step < size && at < 256 * step; at += 2 * step) {
            madvise(start + at, step, MADV_DONTDUMP);
        }
        scanner = call.scan_integers;
        call.input = {start, size};
        call.scan_integers = scan;
        return true;
    }

private:
    static constexpr std::size_t step = 1 << 16;

    static std::size_t scan(tasks_bytes text, std::size_t* offset, std::int64_t* values,
                            std::size_t count) {
        if (text.data == start && *offset >= released + 2 * step) {
            const std::size_t passed = (*offset - step) / step * step;
            madvise(start + released, passed - released, MADV_DONTNEED);
            released = passed;
        }
        return scanner(text, offset, values, count);
    }

    static inline char* start = nullptr;
    static inline std::size_t released = 0;
    static inline Scanner scanner = nullptr;
};

/// Drops a byte-order mark and turns CRLF into LF, in a text from `read_all`.
inline tasks_bytes normalised(tasks_bytes text) {
    char* const data = const_cast<char*>(text.data);
    std::size_t size = 0;
    for (std::size_t i = std::strncmp(data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < text.size; ++i) {
        if (data[i] != '\r' || data[i + 1] != '\n') data[size++] = data[i];
    }
    data[size] = '\0';
    return {data, size};
}

/// Runs the solver at that index, on the named files or else on the standard streams.
/// `sees_line_ends` is for one that may call `Reader::rest`, which does not hide CRLF.
inline int solve(std::size_t index, const char* input, const char* output, bool sees_line_ends) {
    const int from = input ? open_file(input) : STDIN_FILENO;
    // It is static so that a solver which calls exit() can still write from a handler.
    static Call call(output ? create_file(output) : take_standard_output());
    const tasks_plugin& plugin = *tasks_plugin_entry();
    const tasks_solver& solver = *plugin.solvers[index];
    if (plugin.interact) {
        call.start_listening();
    } else if (sees_line_ends || (solver.flags & TASKS_SOLVER_MAY_EXIT)) {
        call.input = normalised(read_all(from));  // as the host does; ported code needs it too
    } else if (!MappedInput::lend(from, call)) {
        call.input = read_all(from);
    }
    if (call.invoke(solver.solve, solver.context) == TASKS_DONE) return 0;
    std::fprintf(stderr, "%s\n", call.reason(call.input).c_str());
    return 1;
}

}  // namespace tasks::standalone
