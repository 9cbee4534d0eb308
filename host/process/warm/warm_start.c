/* Linked into a C or C++ solution, this lets it wait before its first constructor, and fork a
 * process for each run. program.cpp is the other side.
 *
 * A contestant's global may be called `read` or `close`, so the only function used is `syscall`.
 * And buffers are static, so that a run finds as clean a stack as it would after a plain start. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { channel = 3, ruleset = 4, stream_count = 3, longest_request = 4096 };

static char text[longest_request + 1];
static int text_size;
static union {
    size_t alignment;
    char bytes[CMSG_SPACE(sizeof(int) * stream_count)];
} control;
static struct iovec request = {text, longest_request};
static struct msghdr message = {.msg_iov = &request, .msg_iovlen = 1, .msg_control = &control};
static cpu_set_t cores;
static int* thread_id;
static void* robust_mutexes; /* the C library's list of them, which a fork has to register anew */
static size_t robust_list_size;

/* Removes the variable, and returns the first character of its value; 0 if it is not there. */
static char take_variable(char** environment, const char* name_and_equals) {
    char value = 0;
    for (; *environment; ++environment) {
        int at = 0;
        while (name_and_equals[at] && name_and_equals[at] == (*environment)[at]) ++at;
        if (!name_and_equals[at]) value = (*environment)[at];
        if (value) environment[0] = environment[1];
    }
    return value;
}

static void append_number(long number, const char* ending) {
    long power = 1;
    while (number / power >= 10) power *= 10;
    for (; power > 0; power /= 10) text[text_size++] = (char)('0' + number / power % 10);
    while (*ending) text[text_size++] = *ending++;
}

static void send_text(void) {
    syscall(SYS_write, channel, text, text_size);
    text_size = 0;
}

static void announce(void) {
    static struct timespec used;
    syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &used);
    append_number(syscall(SYS_getpid), " ");
    append_number(used.tv_sec * 1000000 + used.tv_nsec / 1000, "e-6 ");
    append_number(1, ""); /* forks share their addresses, which some programs take for a seed */
    send_text();
}

/* Returns in a new process, which is the worker's child and not ours. */
static void await_job(void) {
    for (long process = 1; process != 0;) {
        message.msg_controllen = sizeof control;
        const long size = syscall(SYS_recvmsg, channel, &message, 0);
        if (size <= 0 || message.msg_controllen != sizeof control) syscall(SYS_exit_group, 0);
        text[size] = 0;
        /* The kernel sets the C library's copy of the thread's id, and clears it to wake a thread
         * that joins this one. Processors differ on which argument is the place of that copy. */
        const long flags = CLONE_PARENT | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID;
        process = syscall(SYS_clone, flags, 0, 0, thread_id, thread_id);
        if (process < 0) syscall(SYS_exit_group, 1);
        if (process > 0) syscall(SYS_close_range, ruleset + 1, ~0U, 0);
    }
}

static int become_job(long worker, int is_confined) {
    const int* const streams = (const int*)CMSG_DATA(CMSG_FIRSTHDR(&message));
    long failed = syscall(SYS_setpgid, 0, 0) | syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
    failed |= syscall(SYS_getppid) != worker;
    syscall(SYS_set_robust_list, robust_mutexes, robust_list_size);
    failed |= syscall(SYS_sched_setaffinity, 0, sizeof cores, &cores) | syscall(SYS_chdir, text);
    for (int stream = 0; stream < stream_count; ++stream) {
        failed |= syscall(SYS_dup3, streams[stream], stream, 0) != stream;
    }
    /* A second layer of the same rules puts the waiting process out of reach. */
    if (is_confined) failed |= syscall(SYS_landlock_restrict_self, ruleset, 0);
    return !failed;
}

static void wait_for_runs(int count, char** arguments, char** environment) {
    (void)count;
    (void)arguments;
    const char confinement = take_variable(environment, "TASKS_WARM_START=");
    if (!confinement) return;
    const long worker = syscall(SYS_getppid);
    /* Descriptors that come later are then above the ruleset's, even if there is none. */
    if (confinement != '1') syscall(SYS_dup3, channel, ruleset, 0);
    if (syscall(SYS_prctl, PR_GET_TID_ADDRESS, &thread_id) != 0 ||
        syscall(SYS_sched_getaffinity, 0, sizeof cores, &cores) < 0 ||
        syscall(SYS_close_range, ruleset + 1, ~0U, 0) != 0) {
        syscall(SYS_exit_group, 1);
    }
    syscall(SYS_get_robust_list, 0, &robust_mutexes, &robust_list_size);
    announce();
    await_job();
    const int is_ready = become_job(worker, confinement == '1');
    append_number(is_ready ? syscall(SYS_getpid) : 0, "");
    send_text();
    if (!is_ready) syscall(SYS_exit_group, 1);
    syscall(SYS_close_range, channel, ~0U, 0);
}

/* The linker is told to keep this. glibc passes those three arguments to what the section lists. */
__attribute__((section(".preinit_array"), used)) void (*tasks_warm_start)(int, char**,
                                                                          char**) = wait_for_runs;
