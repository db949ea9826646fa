#include "tests/schema/failing_io.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <unistd.h>

static int reads_left, writes_left;

static ssize_t failing_pread(int file, void *bytes, size_t length, off64_t offset) {
    if (reads_left == 0) {
        errno = EIO;
        return -1;
    }
    reads_left--;
    return pread64(file, bytes, length, offset);
}

static void count_write(void) {
    if (writes_left-- == 0) {
        raise(SIGKILL);
    }
}

static ssize_t dying_pwrite(int file, const void *bytes, size_t length, off64_t offset) {
    count_write();
    return pwrite64(file, bytes, length, offset);
}

static int dying_unlink(const char *path) {
    count_write();
    return unlink(path);
}

/* NULL puts the system's own back. */
static void replace_call(const char *name, sqlite3_syscall_ptr call) {
    sqlite3_vfs *files = sqlite3_vfs_find(NULL);
    files->xSetSystemCall(files, name, call);
}

void fail_reads_after(int count) {
    reads_left = count;
    replace_call("pread", count < 0 ? NULL : (sqlite3_syscall_ptr)failing_pread);
    replace_call("pread64", count < 0 ? NULL : (sqlite3_syscall_ptr)failing_pread);
}

void die_after_writes(int count) {
    writes_left = count;
    replace_call("pwrite", (sqlite3_syscall_ptr)dying_pwrite);
    replace_call("pwrite64", (sqlite3_syscall_ptr)dying_pwrite);
    replace_call("unlink", (sqlite3_syscall_ptr)dying_unlink);
}
