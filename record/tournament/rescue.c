#include "record/tournament/rescue.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "common/escape.h"
#include "common/plural.h"
#include "schema/formats/transcript.h"

#define FILE_SUFFIX ".rect"

void rescue_add(Rescue *rescue, const Match *match) {
    if (!rescue->stream) {
        rescue->stream = open_memstream(&rescue->text, &rescue->length);
    }
    Error ignored;
    rescue->has_failed |= !rescue->stream || !transcript_write(match, rescue->stream, &ignored);
    rescue->count++;
}

/* `folder` is empty or ends with a slash. On failure it leaves no file, and sets errno. */
static bool write_file(const Rescue *rescue, const char *folder, char *path, size_t size) {
    snprintf(path, size, "%sunstored-XXXXXX" FILE_SUFFIX, folder);
    int descriptor = mkstemps(path, strlen(FILE_SUFFIX));
    if (descriptor < 0) {
        return false;
    }
    FILE *file = fdopen(descriptor, "w");
    bool ok = file && fwrite(rescue->text, 1, rescue->length, file) == rescue->length;
    ok = (file ? fclose(file) : close(descriptor)) == 0 && ok;
    if (!ok) {
        int cause = errno;
        unlink(path);
        errno = cause;
    }
    return ok;
}

static void save(const Rescue *rescue, Buffer *outcome) {
    const char *temporary = getenv("TMPDIR");
    char folder[256];
    char path[sizeof folder + 32];
    snprintf(folder, sizeof folder, "%s/", temporary && *temporary ? temporary : P_tmpdir);
    if (rescue->count == 1) {
        buffer_add(outcome, "the match");
    } else {
        buffer_printf(outcome, "%" PRId64 " matches", rescue->count);
    }
    errno = ENOMEM;
    if (rescue->has_failed || !(write_file(rescue, "", path, sizeof path) ||
                                write_file(rescue, folder, path, sizeof path))) {
        buffer_printf(outcome, " could not be saved as a transcript either: %s", strerror(errno));
        return;
    }
    buffer_printf(outcome, " %s, for: rect record import ",
                  plural_of(rescue->count, "is saved as a transcript", "are saved as transcripts"));
    escape_shell(outcome, path);
}

void rescue_finish(Rescue *rescue, Error *failure) {
    rescue->has_failed |= rescue->stream && fclose(rescue->stream) != 0;
    if (rescue->count > 0) {
        Buffer outcome = {0};
        Error cause = *failure;
        save(rescue, &outcome);
        /* If anything has to be cut short, it must not be the file's name. */
        int room = (int)(sizeof cause.message - outcome.length - sizeof "; ");
        error_set(failure, cause.status, "%.*s; %s", room, cause.message, buffer_text(&outcome));
        buffer_destroy(&outcome);
    }
    free(rescue->text);
    *rescue = (Rescue){0};
}
