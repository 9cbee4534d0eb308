/* Prints the sum of n numbers. Put your own problem here, and its examples in samples/. */
#include <stdio.h>
#include <string.h>
#include <tasks/samples.h>

static tasks_status refuse(const tasks_call* call, size_t offset, const char* message) {
    call->report(call, offset, message, strlen(message));
    return TASKS_REFUSED;
}

static void write_line(const tasks_call* call, int64_t number) {
    char line[32];
    call->write(call, line, (size_t)snprintf(line, sizeof line, "%lld\n", (long long)number));
}

/* Moves `at` past the number if it is in range, and otherwise to where it should have been. */
static int read_number(const tasks_call* call, tasks_bytes text, size_t* at, int64_t min,
                       int64_t max, int64_t* number) {
    size_t end = *at += strspn(text.data + *at, " \t\r\n");
    if (call->scan_integers(text, &end, number, 1) != 1 || *number < min || *number > max) return 0;
    *at = end;
    return 1;
}

static int is_at_end(tasks_bytes text, size_t* at) {
    *at += strspn(text.data + *at, " \t\r\n\x1a");
    return *at == text.size;
}

static tasks_status solve(const tasks_call* call) {
    size_t at = 0;
    int64_t n = 0;
    int64_t sum = 0;
    if (!read_number(call, call->input, &at, 1, 100000, &n)) {
        return refuse(call, at, "expected n, from 1 to 100000");
    }
    for (int64_t a = 0; n > 0; --n) {
        if (!read_number(call, call->input, &at, -1000000000, 1000000000, &a)) {
            return refuse(call, at, "expected a, from -1000000000 to 1000000000");
        }
        sum += a;
    }
    if (!is_at_end(call->input, &at)) return refuse(call, at, "expected nothing more");
    write_line(call, sum);
    return TASKS_DONE;
}

static const tasks_solver solver = {.size = sizeof solver, .name = "main", .solve = solve};
static const tasks_solver* const solvers[] = {&solver, NULL};

static const tasks_plugin plugin = {
    .size = sizeof plugin,
    .abi_version = TASKS_ABI_VERSION,
    .id = "@id@",
    .solvers = solvers,
    .samples = tasks_embedded_samples,
};

const tasks_plugin* tasks_plugin_entry(void) { return &plugin; }
