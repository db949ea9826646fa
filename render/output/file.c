#include "render/output/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/interrupt.h"

enum { MAX_LINKS = 40, MAX_DRAFT_NAMES = 100, NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

bool output_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

/* The functions from here to output_write leave the reason for a failure in errno. */

static bool write_all(int file, const Buffer *content) {
    for (size_t done = 0; done < content->length;) {
        ssize_t written = write(file, content->bytes + done, content->length - done);
        if (written < 0) {
            return false;
        }
        done += (size_t)written;
    }
    return true;
}

static bool write_and_close(int file, const Buffer *content) {
    if (write_all(file, content)) {
        return close(file) == 0;
    }
    int reason = errno;
    close(file);
    errno = reason;
    return false;
}

/* With its last slash; 0 if the path has none. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static bool join_path(char joined[PATH_MAX], const char *beside, const char *name) {
    int length = name[0] == '/' ? 0 : folder_length(beside);
    if (snprintf(joined, PATH_MAX, "%.*s%s", length, beside, name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
    if (!join_path(target, "", path)) {
        return false;
    }
    for (int links = 0; links < MAX_LINKS; links++) {
        char link[PATH_MAX] = "";
        char next[PATH_MAX];
        if (readlink(target, link, sizeof link - 1) < 0) {
            return true;
        }
        if (!join_path(next, target, link)) {
            return false;
        }
        memcpy(target, next, PATH_MAX);
    }
    errno = ELOOP;
    return false;
}

/* mkstemp would ignore the umask. */
static int create_draft(const char *target, char draft[PATH_MAX]) {
    for (int attempt = 0; attempt < MAX_DRAFT_NAMES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".rect-%ld-%d.tmp", (long)getpid(), attempt);
        if (!join_path(draft, target, name)) {
            return -1;
        }
        int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (file >= 0 || errno != EEXIST) {
            return file;
        }
    }
    return -1;
}

/* `old` describes the file to be replaced, and is NULL if there is none. */
static bool replace_file(const char *path, const struct stat *old, const Buffer *content) {
    char target[PATH_MAX];
    char draft[PATH_MAX];
    if (!follow_links(path, target) || (old && access(target, W_OK) != 0)) {
        return false;
    }
    int file = create_draft(target, draft);
    if (file < 0) {
        return false;
    }
    if (old) {
        /* Some file systems have no modes, which is no reason to lose the figure. */
        (void)fchmod(file, old->st_mode & PERMISSION_BITS);
    }
    if (write_and_close(file, content) && rename(draft, target) == 0) {
        return true;
    }
    int reason = errno;
    unlink(draft);
    errno = reason;
    return false;
}

static bool write_to_path(const char *path, const Buffer *content) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists || S_ISREG(old.st_mode)) {
        /* Dying at once could leave a draft on the disk. */
        interrupt_defer_begin();
        bool ok = replace_file(path, exists ? &old : NULL, content);
        interrupt_defer_end();
        return ok;
    }
    int file = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return file >= 0 && write_and_close(file, content);
}

bool output_write(const char *path, const Buffer *content, Error *err) {
    if (content->failed) {
        return FAIL_MEMORY(err);
    }
    if (strcmp(path, STANDARD_OUTPUT) == 0) {
        return write_all(STDOUT_FILENO, content) ||
               FAIL_ERRNO(err, "cannot write to standard output");
    }
    return write_to_path(path, content) || FAIL_ERRNO(err, "cannot write %s", path);
}
