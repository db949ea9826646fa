/* --roster: players from a CSV file. */
#include <csv.h>
#include <string.h>
#include <strings.h>

#include "common/escape.h"
#include "record/player.h"

typedef enum { FIELD_NAME, FIELD_PLAYER, FIELD_DIRECTORY, FIELD_COUNT } Field;

static const char *const headings[FIELD_COUNT] = {"name", "player", "directory"};

enum { NO_COLUMN = -1 };

typedef struct {
    const char *path;
    Players *players;
    int columns[FIELD_COUNT]; /* where each field stands, or NO_COLUMN */
    Buffer cells[FIELD_COUNT];
    int next_column, header_width;
    bool has_stray_cell; /* beyond the header's last column */
    bool ok;
    Error *err;
} Roster;

static void take_cell(void *bytes, size_t length, void *context) {
    Roster *roster = context;
    const char *text = length > 0 ? bytes : "";
    int column = roster->next_column++;
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (roster->header_width == 0 && strcasecmp(text, headings[field]) == 0) {
            roster->columns[field] = column;
        } else if (roster->columns[field] == column) {
            buffer_add(&roster->cells[field], unescape_csv_formula(text));
        }
    }
    roster->has_stray_cell |= roster->header_width > 0 && column >= roster->header_width && *text;
}

static bool set_directory(Player *player, const char *roster_path, const char *directory,
                          Error *err) {
    const char *last_slash = strrchr(roster_path, '/');
    Buffer path = {0};
    if (last_slash && directory[0] != '/') {
        buffer_append(&path, roster_path, (size_t)(last_slash + 1 - roster_path));
    }
    buffer_add(&path, directory);
    player->directory = buffer_take(&path);
    return player->directory || FAIL_MEMORY(err);
}

static bool add_player(Roster *roster, Error *err) {
    const char *name = buffer_text(&roster->cells[FIELD_NAME]);
    const char *text = buffer_text(&roster->cells[FIELD_PLAYER]);
    const char *directory = buffer_text(&roster->cells[FIELD_DIRECTORY]);
    if (roster->has_stray_cell) {
        return FAIL(err, "more cells than headings; put a cell with a comma in double quotes");
    }
    if (!*text) {
        return (!*name && !*directory) || FAIL(err, "the player is missing");
    }
    if (!ARRAY_PUSH(roster->players, (Player){0})) {
        return FAIL_MEMORY(err);
    }
    Player *player = &roster->players->items[roster->players->count - 1];
    return (*name ? player_init(player, name, text, err) : player_parse(player, text, err)) &&
           (!*directory || player->strategy || set_directory(player, roster->path, directory, err));
}

static bool read_row(Roster *roster, Error *err) {
    if (roster->header_width == 0) {
        roster->header_width = roster->next_column;
        return roster->columns[FIELD_PLAYER] != NO_COLUMN ||
               FAIL(err, "expected the headings name,player,directory");
    }
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (roster->cells[field].failed) {
            return FAIL_MEMORY(err);
        }
    }
    return add_player(roster, err);
}

static void take_row(int terminator, void *context) {
    (void)terminator;
    Roster *roster = context;
    roster->ok = roster->ok && read_row(roster, roster->err);
    roster->next_column = 0;
    for (int field = 0; field < FIELD_COUNT; field++) {
        buffer_clear(&roster->cells[field]);
    }
}

/* Feeds the parser a byte at a time, so that a failure has its line. */
static bool read_rows(Roster *roster, struct csv_parser *parser, FILE *file, int *line) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    int c = getc(file);
    for (const char *mark = byte_order_mark; *mark && c == (unsigned char)*mark; mark++) {
        c = getc(file);
    }
    for (int length = 0; c != EOF; c = getc(file)) {
        char byte = (char)c;
        length = c == '\n' ? 0 : length + 1;
        if (length > MAX_LINE_BYTES) {
            return FAIL(roster->err, "a line may have at most %d bytes", MAX_LINE_BYTES);
        }
        if (csv_parse(parser, &byte, 1, take_cell, take_row, roster) != 1) {
            return FAIL_MEMORY(roster->err);
        }
        if (!roster->ok) {
            return false;
        }
        *line += c == '\n';
    }
    if (ferror(file)) {
        return FAIL_ERRNO(roster->err, "cannot read it");
    }
    csv_fini(parser, take_cell, take_row, roster);
    return roster->ok;
}

bool players_load_roster(Players *players, const char *path, Error *err) {
    FILE *file = fopen(path, "re");
    if (!file) {
        return FAIL_ERRNO(err, "cannot open the roster %s", path);
    }
    Roster roster = {.path = path,
                     .players = players,
                     .columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN},
                     .ok = true,
                     .err = err};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    size_t count_before = players->count;
    int line = 1;
    bool ok = (read_rows(&roster, &parser, file, &line) || FAIL_IN(err, "%s:%d", path, line)) &&
              (players->count > count_before || FAIL(err, "the roster %s has no players", path));
    if (!ok) {
        err->status = STATUS_FAILED; /* bad data, even where the same text as an argument is not */
    }
    csv_free(&parser);
    for (int field = 0; field < FIELD_COUNT; field++) {
        buffer_destroy(&roster.cells[field]);
    }
    fclose(file);
    return ok;
}
