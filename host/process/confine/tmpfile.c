/* Linked into a C or C++ solution that calls `tmpfile`. The C library's own ignores TMPDIR, and a
 * confined program may not write in /tmp. */
#define _GNU_SOURCE      /* NOLINT(bugprone-reserved-identifier) */
#undef _FILE_OFFSET_BITS /* it would make the two names one */

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

FILE* tmpfile(void) {
    const char* const folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tmpfile-XXXXXX", folder ? folder : "/tmp");
    const int file = mkstemp(path);
    if (file < 0) return NULL;
    unlink(path);
    return fdopen(file, "w+b");
}

FILE* tmpfile64(void) { return tmpfile(); }
