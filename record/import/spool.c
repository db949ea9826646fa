#include "record/import/spool.h"

#include <string.h>
#include <unistd.h>

/* A match is its head, each seat's head and texts, and then its arrays. */
typedef struct {
    Settings settings;
    int rounds;
    Ending ending;
    uint64_t fingerprint;
    size_t move_count, change_count, checkpoint_count;
} MatchHead;

typedef struct {
    size_t player_bytes, fault_bytes; /* with the NUL; 0 for no text */
    int fault_round, score;
    double rank;
} SeatHead;

/* tmpfile would ignore $TMPDIR. */
static bool open_file(Spool *spool, Error *err) {
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : P_tmpdir;
    char *path = NULL;
    if (asprintf(&path, "%s/rect-import-XXXXXX", folder) < 0) {
        return FAIL_MEMORY(err);
    }
    int descriptor = mkstemp(path);
    bool ok = (descriptor >= 0 && unlink(path) == 0 &&
               (spool->file = fdopen(descriptor, "w+")) != NULL) ||
              FAIL_ERRNO(err, "cannot make a temporary file in %s", folder);
    if (!ok && descriptor >= 0) {
        close(descriptor);
    }
    free(path);
    return ok;
}

static size_t text_bytes(const char *text) {
    return text ? strlen(text) + 1 : 0;
}

static size_t start_bytes(const Match *match) {
    return (size_t)settings_all_robots(&match->settings) * sizeof *match->starts;
}

static bool put(FILE *file, const void *bytes, size_t size) {
    return size == 0 || fwrite(bytes, size, 1, file) == 1;
}

static bool put_seat(FILE *file, const Seat *seat) {
    SeatHead head = {text_bytes(seat->player), text_bytes(seat->fault), seat->fault_round,
                     seat->score, seat->rank};
    return put(file, &head, sizeof head) && put(file, seat->player, head.player_bytes) &&
           put(file, seat->fault, head.fault_bytes);
}

static bool put_match(FILE *file, const Match *match) {
    MatchHead head = {.settings = match->settings,
                      .rounds = match->rounds,
                      .ending = match->ending,
                      .fingerprint = match->fingerprint,
                      .move_count = match->moves.count,
                      .change_count = match->score_changes.count,
                      .checkpoint_count = match->checkpoints.count};
    bool ok = put(file, &head, sizeof head);
    for (int seat = 0; ok && seat < match->settings.seats; seat++) {
        ok = put_seat(file, &match->seats[seat]);
    }
    return ok && put(file, match->starts, start_bytes(match)) &&
           put(file, match->moves.items, head.move_count) &&
           put(file, match->score_changes.items, head.change_count * sizeof(ScoreChange)) &&
           put(file, match->checkpoints.items, head.checkpoint_count);
}

bool spool_add(Spool *spool, const Match *match, Error *err) {
    bool ok = (spool->file || open_file(spool, err)) &&
              (put_match(spool->file, match) || FAIL_ERRNO(err, "cannot write a temporary file"));
    spool->count += ok;
    return ok;
}

bool spool_rewind(Spool *spool, Error *err) {
    return !spool->file || fseek(spool->file, 0, SEEK_SET) == 0 ||
           FAIL_ERRNO(err, "cannot write a temporary file");
}

static bool get(FILE *file, void *bytes, size_t size, Error *err) {
    return size == 0 || fread(bytes, size, 1, file) == 1 ||
           FAIL_ERRNO(err, "cannot read a temporary file back");
}

static bool get_text(FILE *file, char **text, size_t size, Error *err) {
    if (size == 0) {
        return true;
    }
    *text = malloc(size);
    return *text ? get(file, *text, size, err) : FAIL_MEMORY(err);
}

static bool get_seat(FILE *file, Seat *seat, Error *err) {
    SeatHead head;
    if (!get(file, &head, sizeof head, err)) {
        return false;
    }
    seat->fault_round = head.fault_round;
    seat->score = head.score;
    seat->rank = head.rank;
    return get_text(file, &seat->player, head.player_bytes, err) &&
           get_text(file, &seat->fault, head.fault_bytes, err);
}

static bool make_room(Match *match, const MatchHead *head, Error *err) {
    /* One spare item each, since an array of none has no memory to show for its success. */
    if (!ARRAY_RESERVE(&match->moves, head->move_count + 1) ||
        !ARRAY_RESERVE(&match->score_changes, head->change_count + 1) ||
        !ARRAY_RESERVE(&match->checkpoints, head->checkpoint_count + 1)) {
        return FAIL_MEMORY(err);
    }
    match->moves.count = head->move_count;
    match->score_changes.count = head->change_count;
    match->checkpoints.count = head->checkpoint_count;
    return true;
}

bool spool_take(Spool *spool, Match *match, Error *err) {
    *match = (Match){0};
    FILE *file = spool->file;
    MatchHead head;
    if (!get(file, &head, sizeof head, err) || !match_init(match, &head.settings, err) ||
        !make_room(match, &head, err)) {
        return false;
    }
    spool->count--;
    match->rounds = head.rounds;
    match->ending = head.ending;
    match->fingerprint = head.fingerprint;
    bool ok = true;
    for (int seat = 0; ok && seat < head.settings.seats; seat++) {
        ok = get_seat(file, &match->seats[seat], err);
    }
    return ok && get(file, match->starts, start_bytes(match), err) &&
           get(file, match->moves.items, head.move_count, err) &&
           get(file, match->score_changes.items, head.change_count * sizeof(ScoreChange), err) &&
           get(file, match->checkpoints.items, head.checkpoint_count, err);
}

void spool_destroy(Spool *spool) {
    if (spool->file) {
        fclose(spool->file);
    }
    *spool = (Spool){0};
}
