#include "record/players/roster.h"

#include <string.h>
#include <strings.h>

#include "common/escape.h"
#include "schema/formats/table_reader.h"

enum { ROSTER_NAME, ROSTER_PLAYER, ROSTER_DIRECTORY, ROSTER_FIELDS };

typedef struct {
    LineReader source;
    TableReader table;
    int columns[ROSTER_FIELDS]; /* -1 for one that is missing */
} Roster;

static int find_column(const CsvRow *cells, int field) {
    static const char *const headings[ROSTER_FIELDS] = {"name", "player", "directory"};
    int column = csv_row_width(cells) - 1;
    while (column >= 0 && strcasecmp(csv_row_text(cells, column), headings[field]) != 0) {
        column--;
    }
    return column;
}

static int rate_header(const CsvRow *cells, __attribute__((unused)) const void *context) {
    return find_column(cells, ROSTER_PLAYER) >= 0;
}

/* Leaves the source on the line after the header. */
static bool find_header(Roster *roster, Error *err) {
    LineReader *source = &roster->source;
    for (int title_count = 0; source->line && title_count <= MAX_TITLE_LINES;) {
        title_count += source->line[strspn(source->line, " \t,;|\"")] != '\0';
        if (!table_reader_try_header(&roster->table, rate_header, NULL, err) ||
            !line_reader_advance(source, err)) {
            return false;
        }
        for (int field = 0; field < ROSTER_FIELDS; field++) {
            roster->columns[field] = find_column(&roster->table.cells, field);
        }
        if (roster->table.width > 0 && roster->columns[ROSTER_PLAYER] >= 0) {
            return true;
        }
    }
    return FAIL_AT(source, 1, err, "expected the headings name,player,directory");
}

static const char *field_text(const Roster *roster, int field) {
    return unescape_csv_formula(csv_row_text(&roster->table.cells, roster->columns[field]));
}

static bool set_directory(Player *player, const char *roster_path, const char *directory,
                          Error *err) {
    const char *last_slash = strrchr(roster_path, '/');
    Buffer path = {0};
    if (last_slash && directory[0] != '/') {
        buffer_append(&path, roster_path, (size_t)(last_slash + 1 - roster_path));
    }
    buffer_add(&path, directory);
    free(player->directory);
    player->directory = buffer_take(&path);
    return player->directory || FAIL_MEMORY(err);
}

static bool read_player(const Roster *roster, Players *players, Error *err) {
    const char *name = field_text(roster, ROSTER_NAME);
    const char *text = field_text(roster, ROSTER_PLAYER);
    const char *directory = field_text(roster, ROSTER_DIRECTORY);
    if (csv_row_count(&roster->table.cells) > roster->table.width) {
        return FAIL(err, "more cells than headings; put a cell with a comma in double quotes");
    }
    if (!*text) {
        return FAIL(err, "the player is missing");
    }
    if (!ARRAY_PUSH(players, (Player){0})) {
        return FAIL_MEMORY(err);
    }
    Player *player = &players->items[players->count - 1];
    if (!(*name ? player_read(player, name, text, err) : player_parse(player, text, err))) {
        return false;
    }
    if (player->strategy && strchr(directory, '=')) {
        return FAIL(err, "'%s' is no directory; put a cell with a comma in double quotes",
                    directory);
    }
    return player->strategy || !*directory ||
           set_directory(player, roster->source.name, directory, err);
}

/* A name may start with # too, but then the row has a player. */
static bool is_comment(const Roster *roster) {
    const char *player = field_text(roster, ROSTER_PLAYER);
    return *csv_row_text(&roster->table.cells, 0) == '#' && (!*player || *player == '#');
}

static bool read_rows(Roster *roster, Players *players, Error *err) {
    bool has_row = false;
    bool ok = table_reader_next(&roster->table, &has_row, err);
    while (ok && has_row) {
        ok = (is_comment(roster) || read_player(roster, players, err) ||
              line_reader_blame(&roster->source, roster->table.line, err)) &&
             table_reader_next(&roster->table, &has_row, err);
    }
    return ok;
}

bool roster_load(Players *players, const char *path, const char *encoding, LineNumber *assumed_line,
                 Error *err) {
    FILE *file = fopen(path, "re");
    if (!file) {
        return FAIL_ERRNO(err, "cannot open the roster %s", path);
    }
    size_t count_before = players->count;
    /* Not spaces, which commands are full of. */
    Roster roster = {.table = {.source = &roster.source, .separators = ",;\t|"}};
    bool ok = line_reader_init(&roster.source, file, path, encoding, err) &&
              find_header(&roster, err) && read_rows(&roster, players, err) &&
              (players->count > count_before || FAIL(err, "the roster %s has no players", path));
    if (!ok) {
        /* Bad data, though the same text as an argument is bad usage. */
        err->status = STATUS_FAILED;
    }
    *assumed_line = roster.source.assumed_line;
    table_reader_destroy(&roster.table);
    line_reader_destroy(&roster.source);
    fclose(file);
    return ok;
}
