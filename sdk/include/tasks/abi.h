/* The boundary between the tasks host and a plugin. Valid as C99 and as C++.
 *
 * A struct that begins with `size` only ever grows at its end. Whoever fills one sets `size` to its
 * own sizeof; whoever reads one takes a field past that size as absent, like a null or zero one.
 * A list is a null-terminated array of pointers, and a null list is empty. Text is UTF-8.
 * No exception and no ownership of memory crosses this boundary. */
#ifndef TASKS_ABI_H
#define TASKS_ABI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TASKS_ABI_VERSION 1

/* Whether the struct at `pointer` is long enough to hold `field`. */
#define TASKS_HAS(type, pointer, field) \
    ((pointer)->size >= offsetof(type, field) + sizeof((pointer)->field))

/* Borrowed bytes. Those that the host lends are followed by a NUL, which `size` does not count. */
typedef struct tasks_bytes {
    const char* data;
    size_t size;
} tasks_bytes;

/* How a call ends. For a checker, TASKS_REFUSED rejects the output. */
typedef int32_t tasks_status;
enum { TASKS_DONE = 0, TASKS_REFUSED = 1, TASKS_FAILED = 2 };

/* The offset of a report that is about no particular byte. */
#define TASKS_NOWHERE SIZE_MAX

/* What a cell of a picture stands for. The host chooses the colours. */
enum {
    TASKS_ROLE_EMPTY = 0,
    TASKS_ROLE_PRIMARY = 1,
    TASKS_ROLE_SECONDARY = 2,
    TASKS_ROLE_MARKED = 3, /* what the answer counts */
    TASKS_ROLE_FOCUS = 4   /* what has just happened */
};

typedef struct tasks_cell {
    char symbol; /* printable ASCII */
    uint8_t role;
} tasks_cell;

typedef struct tasks_picture {
    size_t size;
    const char* caption;
    size_t rows;
    size_t columns;
    const tasks_cell* cells;  /* rows * columns of them, row by row */
    const char* marked_means; /* for the legend; may be null */
    const char* focus_means;  /* likewise */
} tasks_picture;

/* A call's flag: the validator holds spaces, line ends and numbers to a judge's standard. */
enum { TASKS_CALL_STRICT = 1 };

/* What a function is about to read, in a call whose input is supplied a word at a time. */
enum {
    TASKS_WANTS_INTEGER = 0, /* from `min` to `max` */
    TASKS_WANTS_REAL = 1,    /* from `real_min` to `real_max`, with up to `max` decimals */
    TASKS_WANTS_WORD = 2, /* of `min` to `max` characters, from `alphabet` unless that is empty */
    TASKS_WANTS_TEXT = 3, /* that has no bounds */
    TASKS_WANTS_LINE_END = 4,  /* a line ends here */
    TASKS_WANTS_LIST_EDGE = 5, /* a list, a record or a row starts or ends here */
    TASKS_WANTS_MORE = 6       /* it asks whether the input goes on: if so, a space is added */
};

typedef struct tasks_wanted {
    size_t size;
    uint32_t kind;
    tasks_bytes name;
    int64_t min;
    int64_t max;
    double real_min;
    double real_max;
    tasks_bytes alphabet;
} tasks_wanted;

/* One call into a plugin. The host owns it and all that it points to, until the call returns.
 * Callbacks copy what they are given, serve one thread at a time, and may end the process instead
 * of returning. */
typedef struct tasks_call tasks_call;
struct tasks_call {
    size_t size;
    const void* context; /* that of the list item being called, else the plugin's */

    tasks_bytes input;            /* empty for a generator */
    tasks_bytes output;           /* for a checker: the output to judge */
    tasks_bytes answer;           /* for a checker: a right answer */
    uint64_t input_size;          /* for a generator: the size to make */
    const char* const* arguments; /* for a command: a list of its arguments */

    /* Appends to the call's result. */
    void (*write)(const tasks_call* call, const char* data, size_t size);

    /* Says why the call is about to refuse or fail. `offset` counts bytes into `input` (for a
     * checker, `output`), and the host turns it into a line and a column. */
    void (*report)(const tasks_call* call, size_t offset, const char* message, size_t size);

    /* For a generator: a uniform number from 0 to `max` inclusive. The host shrinks a failing input
     * by lowering its draws, so 0 should lead to the simplest choice. */
    uint64_t (*draw)(const tasks_call* call, uint64_t max);

    /* For `explain`: appends a picture. */
    void (*show)(const tasks_call* call, const tasks_picture* picture);

    /* Reads up to `count` whitespace-separated integers from `text`, starting at `*offset`, which
     * it moves to the end of the last one. Returns how many it read: it stops before any word that
     * is not 1 to 18 digits after an optional '-'. `text` needs no NUL, and the
     * values past those that it read may be overwritten. */
    size_t (*scan_integers)(tasks_bytes text, size_t* offset, int64_t* values, size_t count);

    /* Release 0.1 ends here: test for the rest with TASKS_HAS. */

    uint64_t flags;
    const char* group; /* for a validator: the plan's group that the input is in, or null */

    /* For a checker or an interactor that is about to return TASKS_DONE: the output earns only this
     * share of the credit, from 0 to 1. `report` may say why. */
    void (*credit)(const tasks_call* call, double share);

    /* Null except in a dialogue, where `write` speaks to the other side and a solver's `input` is
     * empty. Waits to hear more, and returns all that the other side has said, always at the same
     * address and with no NUL. That ends in white space, unless the other side has ended; and once
     * it has, the size stays the same. A report's offset is ignored. */
    tasks_bytes (*listen)(const tasks_call* call);

    /* Null unless the function's flags say that it asks, and then `input` may be empty. Adds what
     * is wanted to the input, and returns all of that, always at the same address and with no NUL.
     */
    tasks_bytes (*supply)(const tasks_call* call, const tasks_wanted* wanted);
};

typedef tasks_status (*tasks_function)(const tasks_call* call);

/* A solver's flags. */
enum {
    TASKS_SOLVER_MAY_EXIT = 1, /* exit(0) during the call counts as TASKS_DONE */
    TASKS_SOLVER_ASKS = 2      /* it reads through `supply`, if the call has that */
};

typedef struct tasks_solver {
    size_t size;
    const char* name;     /* required */
    tasks_function solve; /* required */
    const char* summary;
    uint64_t max_size; /* the largest generated size that it can handle; 0 for any */
    uint64_t flags;
    const void* context;
} tasks_solver;

typedef struct tasks_sample {
    size_t size;
    tasks_bytes input;
    tasks_bytes answer;
} tasks_sample;

typedef struct tasks_command {
    size_t size;
    const char* name;   /* required */
    tasks_function run; /* required */
    const char* summary;
    const void* context;
} tasks_command;

typedef struct tasks_generator {
    size_t size;
    const char* name;        /* required */
    tasks_function generate; /* required */
    uint64_t min_size;
    uint64_t max_size;
    const void* context;
} tasks_generator;

/* Some cases of one size, from one generator. */
typedef struct tasks_cases {
    size_t size;
    const char* generator; /* required: its name */
    uint64_t input_size;
    uint64_t count;
    const char* arguments; /* separated by spaces; the generator gets them as a command does */
} tasks_cases;

/* A solution scores `points` times the least share that it earns on any of the cases. */
typedef struct tasks_group {
    size_t size;
    const char* name; /* required: as an id */
    double points;
    const tasks_cases* const* cases; /* required */
    const char* const* includes;     /* the names of earlier groups, whose cases count here too */
} tasks_group;

/* A plugin's flags. */
enum {
    TASKS_PLUGIN_STATELESS =
        1, /* no call depends on an earlier one, so one process may make many */
    TASKS_PLUGIN_VALIDATOR_ASKS = 2 /* as TASKS_SOLVER_ASKS */
};

/* The plugin owns this and all that it points to, for as long as it is loaded. */
typedef struct tasks_plugin {
    size_t size;
    uint32_t abi_version;               /* required: TASKS_ABI_VERSION */
    const char* id;                     /* required: lower-case letters, digits, '-' and '_' */
    const tasks_solver* const* solvers; /* required; the first is the default */

    const char* reference; /* the name of the solver that the others are held to */
    const char* title;
    const char* source;
    const char* statement;
    const tasks_sample* const* samples;
    uint64_t time_limit_ms;
    uint64_t memory_limit_mib;
    uint64_t flags;
    const void* context;

    tasks_function validate; /* refuses an input that breaks the statement's promises */
    tasks_function generate; /* writes an input of `input_size`, from `draw` alone */
    uint64_t min_size;
    uint64_t max_size;
    const char* size_means;
    tasks_function check;   /* judges `output`, where more than one answer is right */
    tasks_function explain; /* shows pictures, and writes the answer */
    const tasks_command* const* commands;

    /* Release 0.1 ends here. */

    const tasks_generator* const* generators; /* these follow `generate`, which is "random" */
    const tasks_group* const* plan;           /* the cases that give a solution its mark */
    double tolerance;        /* the absolute or relative error allowed in numbers, below 1 */
    tasks_function interact; /* reads `input`, talks to a solution, and judges it as a checker */
} tasks_plugin;

/* The one symbol that a plugin exports. It returns null if the plugin cannot start. */
__attribute__((visibility("default"))) const tasks_plugin* tasks_plugin_entry(void);

#ifdef __cplusplus
}
#endif

#endif
