/* How failure travels. A function that can fail returns false and fills the caller's Error;
 * callers add context on the way up, and only main prints it and exits. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Also the process's exit status. */
typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

typedef struct {
    Status status;
    /* The cause is memory, a lock, a disk or the like, and not the thing being worked on, so there
     * is no use in going on to the next. */
    bool is_system;
    char message[1024]; /* one line, lower case, no final stop; cut short if longer */
} Error;

void error_set(Error *err, Status status, const char *format, ...) PRINTF_LIKE(3);
void error_set_system(Error *err, const char *format, ...) PRINTF_LIKE(2);
/* Sets "text: " followed by what errno says, as a failure of the system. */
void error_set_errno(Error *err, const char *format, ...) PRINTF_LIKE(2);
/* Puts "text: " before the message that is already there. */
void error_prefix(Error *err, const char *format, ...) PRINTF_LIKE(2);

/* Each is false, for `return FAIL(err, ...)`. Macros, so that static analysis sees the value. */
#define FAIL(err, ...) (error_set(err, STATUS_FAILED, __VA_ARGS__), false)
#define FAIL_USAGE(err, ...) (error_set(err, STATUS_USAGE, __VA_ARGS__), false)
#define FAIL_ERRNO(err, ...) (error_set_errno(err, __VA_ARGS__), false)
#define FAIL_IN(err, ...) (error_prefix(err, __VA_ARGS__), false)
#define FAIL_SYSTEM(err, ...) (error_set_system(err, __VA_ARGS__), false)
#define FAIL_MEMORY(err) FAIL_SYSTEM(err, "out of memory")
