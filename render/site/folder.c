#include "render/site/folder.h"

#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/hash.h"
#include "render/output/file.h"

#define STAMP_WORDS "written by rect render site"

enum { STAMP_SIZE = 64, NEW_FOLDER_MODE = 0777 };

typedef enum { FILE_ABSENT, FILE_FOREIGN, FILE_EDITED, FILE_OWN, FILE_UP_TO_DATE } FileState;

/* Returns the stamp's length, which depends only on the type of file. */
static size_t make_stamp(const char *name, const char *bytes, size_t length,
                         char stamp[STAMP_SIZE]) {
    bool is_html = g_str_has_suffix(name, ".html");
    return (size_t)snprintf(stamp, STAMP_SIZE, "%s " STAMP_WORDS " %016" PRIx64 " %s\n",
                            is_html ? "<!--" : "/*", hash_bytes(hash_text(0, name), bytes, length),
                            is_html ? "-->" : "*/");
}

static FileState judge_stamp(const char *name, const char *bytes, size_t length) {
    char stamp[STAMP_SIZE];
    size_t stamp_length = make_stamp(name, "", 0, stamp);
    if (length >= stamp_length) {
        make_stamp(name, bytes, length - stamp_length, stamp);
        if (memcmp(bytes + length - stamp_length, stamp, stamp_length) == 0) {
            return FILE_OWN;
        }
    }
    return strstr(bytes, STAMP_WORDS) ? FILE_EDITED : FILE_FOREIGN;
}

/* Takes over the GError. */
static bool fail_with(GError *error, Error *err) {
    error_set(err, STATUS_FAILED, "%s", error->message);
    g_error_free(error);
    return false;
}

/* `wanted` is what the file should hold, or NULL. */
static bool inspect(const char *path, const char *name, const Buffer *wanted, FileState *state,
                    Error *err) {
    struct stat status;
    if (lstat(path, &status) != 0) {
        *state = FILE_ABSENT;
        return errno == ENOENT || FAIL_ERRNO(err, "cannot write %s", path);
    }
    if (!S_ISREG(status.st_mode)) {
        *state = FILE_FOREIGN;
        return true;
    }
    char *bytes = NULL;
    size_t length = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &bytes, &length, &error)) {
        return fail_with(error, err);
    }
    bool is_same = wanted && wanted->length == length && memcmp(bytes, wanted->bytes, length) == 0;
    *state = is_same ? FILE_UP_TO_DATE : judge_stamp(name, bytes, length);
    g_free(bytes);
    return true;
}

static bool check_state(const char *path, FileState state, Error *err) {
    return (state != FILE_FOREIGN && state != FILE_EDITED) ||
           FAIL(err, "%s %s, so it is not replaced; move it away, or choose another folder", path,
                state == FILE_EDITED ? "has been changed by hand" : "is not part of a site");
}

bool site_folder_check(const SiteFolder *folder, const char *name, Error *err) {
    char *path = g_build_filename(folder->path, name, NULL);
    FileState state = FILE_ABSENT;
    bool ok = inspect(path, name, NULL, &state, err) && check_state(path, state, err);
    g_free(path);
    return ok;
}

static bool make_parent(const char *path, Error *err) {
    char *parent = g_path_get_dirname(path);
    bool ok = g_mkdir_with_parents(parent, NEW_FOLDER_MODE) == 0 ||
              FAIL_ERRNO(err, "cannot make the folder %s", parent);
    g_free(parent);
    return ok;
}

bool site_folder_write(SiteFolder *folder, const char *name, Buffer *content, Error *err) {
    char stamp[STAMP_SIZE];
    make_stamp(name, buffer_text(content), content->length, stamp);
    buffer_add(content, stamp);

    char *path = g_build_filename(folder->path, name, NULL);
    FileState state = FILE_ABSENT;
    int number = 0;
    bool ok = (!content->failed || FAIL_MEMORY(err)) &&
              name_index_add(&folder->names, name, &number, err) &&
              inspect(path, name, content, &state, err) && check_state(path, state, err);
    if (ok && state == FILE_UP_TO_DATE) {
        folder->unchanged++;
    } else if (ok) {
        ok = make_parent(path, err) && output_write(path, content, err);
        folder->written += ok;
    }
    g_free(path);
    return ok;
}

static bool remove_if_own(SiteFolder *folder, const char *name, const Observer *observer,
                          Error *err) {
    char *path = g_build_filename(folder->path, name, NULL);
    FileState state = FILE_ABSENT;
    bool ok = inspect(path, name, NULL, &state, err);
    if (ok && state == FILE_OWN) {
        ok = unlink(path) == 0 || FAIL_ERRNO(err, "cannot remove %s", path);
        folder->removed += ok;
    } else if (ok && state == FILE_EDITED) {
        observer_warn(observer,
                      "%s is no longer part of the site, but is kept, since it was "
                      "changed or copied by hand",
                      path);
    }
    g_free(path);
    return ok;
}

bool site_folder_remove_old(SiteFolder *folder, const char *subfolder, const Observer *observer,
                            Error *err) {
    char *path = g_build_filename(folder->path, subfolder, NULL);
    GError *error = NULL;
    GDir *entries = g_dir_open(path, 0, &error);
    g_free(path);
    if (g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        g_error_free(error);
        return true;
    }
    if (!entries) {
        return fail_with(error, err);
    }
    bool ok = true;
    for (const char *entry = g_dir_read_name(entries); ok && entry;
         entry = g_dir_read_name(entries)) {
        char *name = g_build_filename(subfolder, entry, NULL);
        if (g_str_has_suffix(name, ".html") &&
            name_index_find(&folder->names, name) == NAME_NOT_FOUND) {
            ok = remove_if_own(folder, name, observer, err);
        }
        g_free(name);
    }
    g_dir_close(entries);
    return ok;
}

void site_folder_destroy(SiteFolder *folder) {
    name_index_destroy(&folder->names);
}
