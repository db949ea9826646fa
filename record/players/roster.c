#include "record/players/roster.h"

#include <string.h>
#include <strings.h>

#include "common/escape.h"
#include "schema/formats/csv_row.h"
#include "schema/formats/line_reader.h"

enum { ROSTER_NAME, ROSTER_PLAYER, ROSTER_DIRECTORY, ROSTER_FIELDS };

typedef struct {
    LineReader source;
    CsvRow cells;
    int width;                  /* of the header; 0 until that is read */
    int columns[ROSTER_FIELDS]; /* -1 for one that is missing */
} Roster;

/* Spreadsheets in some countries use semicolons. No heading holds a separator. */
static char find_separator(const char *header) {
    const char *separator = header ? strpbrk(header, ",;\t") : NULL;
    return separator ? *separator : ',';
}

static bool read_header(Roster *roster, Error *err) {
    static const char *const headings[ROSTER_FIELDS] = {"name", "player", "directory"};
    roster->width = csv_row_width(&roster->cells);
    for (int field = 0; field < ROSTER_FIELDS; field++) {
        int column = roster->width - 1;
        while (column >= 0 &&
               strcasecmp(csv_row_text(&roster->cells, column), headings[field]) != 0) {
            column--;
        }
        roster->columns[field] = column;
    }
    return roster->columns[ROSTER_PLAYER] >= 0 ||
           FAIL(err, "expected the headings name,player,directory");
}

static const char *field_text(const Roster *roster, int field) {
    return unescape_csv_formula(csv_row_text(&roster->cells, roster->columns[field]));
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

static bool read_player(const Roster *roster, Players *players, Error *err) {
    const char *name = field_text(roster, ROSTER_NAME);
    const char *text = field_text(roster, ROSTER_PLAYER);
    const char *directory = field_text(roster, ROSTER_DIRECTORY);
    if (csv_row_count(&roster->cells) > roster->width) {
        return FAIL(err, "more cells than headings; put a cell with a comma in double quotes");
    }
    if (!*text) {
        return FAIL(err, "the player is missing");
    }
    if (!ARRAY_PUSH(players, (Player){0})) {
        return FAIL_MEMORY(err);
    }
    Player *player = &players->items[players->count - 1];
    if (!(*name ? player_init(player, name, text, err) : player_parse(player, text, err))) {
        return false;
    }
    if (player->strategy && strchr(directory, '=')) {
        return FAIL(err, "'%s' is no directory; put a cell with a comma in double quotes",
                    directory);
    }
    return player->strategy || !*directory ||
           set_directory(player, roster->source.name, directory, err);
}

static bool read_line(Roster *roster, Players *players, Error *err) {
    if (!csv_row_split(&roster->cells, roster->source.line, err)) {
        return false;
    }
    if (roster->cells.is_row_open) {
        return FAIL(err, "a double quote is never closed");
    }
    return csv_row_count(&roster->cells) == 0 ||
           (roster->width == 0 ? read_header(roster, err) : read_player(roster, players, err));
}

bool players_load_roster(Players *players, const char *path, Error *err) {
    FILE *file = fopen(path, "re");
    if (!file) {
        return FAIL_ERRNO(err, "cannot open the roster %s", path);
    }
    size_t count_before = players->count;
    Roster roster = {0};
    LineReader *source = &roster.source;
    bool ok = line_reader_init(source, file, path, err);
    csv_row_init(&roster.cells, find_separator(ok ? source->line : NULL));
    while (ok && source->line) {
        ok = (read_line(&roster, players, err) || line_reader_blame(source, source->number, err)) &&
             line_reader_advance(source, err);
    }
    ok = ok && (players->count > count_before || FAIL(err, "the roster %s has no players", path));
    if (!ok) {
        err->status =
            STATUS_FAILED; /* bad data, though the same text as an argument is bad usage */
    }
    csv_row_destroy(&roster.cells);
    line_reader_destroy(source);
    fclose(file);
    return ok;
}
