/* Most of what a plugin can do. Only the id and one solver are required: delete what you like. */
#include <stdio.h>
#include <string.h>
#include <tasks/samples.h>

enum { max_n = 100000 };

/* Each call fills these before it reads them, so the plugin is still stateless. */
static int64_t n;
static int64_t digits[max_n];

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

/* Reading checks all that this statement promises, so this is the validator too. */
static tasks_status read_digits(const tasks_call* call) {
    size_t at = 0;
    if (!read_number(call, call->input, &at, 1, max_n, &n)) {
        return refuse(call, at, "expected n, from 1 to 100000");
    }
    for (int64_t i = 0; i < n; ++i) {
        if (!read_number(call, call->input, &at, 0, 9, &digits[i])) {
            return refuse(call, at, "expected a digit");
        }
    }
    return is_at_end(call->input, &at) ? TASKS_DONE : refuse(call, at, "expected nothing more");
}

static int64_t first_largest(void) {
    int64_t best = 0;
    for (int64_t i = 1; i < n; ++i) {
        if (digits[i] > digits[best]) best = i;
    }
    return best;
}

static tasks_status solve_fast(const tasks_call* call) {
    if (read_digits(call) != TASKS_DONE) return TASKS_REFUSED;
    write_line(call, first_largest() + 1);
    return TASKS_DONE;
}

/* Too slow for large inputs, but plainly right. */
static tasks_status solve_brute(const tasks_call* call) {
    int64_t found = 0;
    if (read_digits(call) != TASKS_DONE) return TASKS_REFUSED;
    for (int64_t i = 0; i < n; ++i) {
        int64_t larger = 0;
        for (int64_t j = 0; j < n; ++j) larger += digits[j] > digits[i];
        if (larger == 0) found = i;
    }
    write_line(call, found + 1);
    return TASKS_DONE;
}

static tasks_status generate(const tasks_call* call) {
    write_line(call, (int64_t)call->input_size);
    for (uint64_t i = 0; i < call->input_size; ++i) write_line(call, (int64_t)call->draw(call, 9));
    return TASKS_DONE;
}

static tasks_status check(const tasks_call* call) {
    size_t at = 0;
    int64_t position = 0;
    if (read_digits(call) != TASKS_DONE) return TASKS_FAILED; /* not the solution's fault */
    if (!read_number(call, call->output, &at, 1, n, &position) || !is_at_end(call->output, &at)) {
        return refuse(call, at, "expected one position, from 1 to n");
    }
    if (digits[position - 1] < digits[first_largest()]) {
        return refuse(call, 0, "not a largest digit");
    }
    return TASKS_DONE;
}

static tasks_status explain(const tasks_call* call) {
    static tasks_cell cells[max_n];
    if (read_digits(call) != TASKS_DONE) return TASKS_REFUSED;
    const int64_t best = first_largest();
    for (int64_t i = 0; i < n; ++i) {
        cells[i].symbol = (char)('0' + digits[i]);
        cells[i].role = digits[i] == digits[best] ? TASKS_ROLE_MARKED : TASKS_ROLE_PRIMARY;
    }
    const tasks_picture picture = {.size = sizeof picture,
                                   .caption = "The digits",
                                   .rows = 1,
                                   .columns = (size_t)n,
                                   .cells = cells,
                                   .marked_means = "a largest one"};
    call->show(call, &picture);
    write_line(call, best + 1);
    return TASKS_DONE;
}

static tasks_status from_arguments(const tasks_call* call) {
    int64_t count = 0;
    while (call->arguments[count]) ++count;
    write_line(call, count);
    for (int64_t i = 0; i < count; ++i) {
        call->write(call, call->arguments[i], strlen(call->arguments[i]));
        call->write(call, "\n", 1);
    }
    return TASKS_DONE;
}

static const tasks_solver fast = {
    .size = sizeof fast, .name = "fast", .solve = solve_fast, .summary = "one pass"};
static const tasks_solver brute = {.size = sizeof brute,
                                   .name = "brute",
                                   .solve = solve_brute,
                                   .summary = "compares every pair",
                                   .max_size = 1000};
static const tasks_solver* const solvers[] = {&fast, &brute, NULL};

static const tasks_command command = {.size = sizeof command,
                                      .name = "from-arguments",
                                      .run = from_arguments,
                                      .summary = "make an input from digits"};
static const tasks_command* const commands[] = {&command, NULL};

static const tasks_plugin plugin = {
    .size = sizeof plugin,
    .abi_version = TASKS_ABI_VERSION,
    .id = "@id@",
    .solvers = solvers,
    .reference = "brute",
    .title = "Find a largest digit",
    .source = "the tasks template",
    .statement = "Given n and n digits, print the position, from 1, of any largest one.",
    .samples = tasks_embedded_samples,
    .time_limit_ms = 1000,
    .memory_limit_mib = 256,
    .flags = TASKS_PLUGIN_STATELESS,
    .validate = read_digits,
    .generate = generate,
    .min_size = 1,
    .max_size = max_n,
    .size_means = "n",
    .check = check,
    .explain = explain,
    .commands = commands,
};

const tasks_plugin* tasks_plugin_entry(void) { return &plugin; }
