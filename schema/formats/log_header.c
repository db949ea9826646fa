#include "schema/formats/log_header.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "common/number.h"
#include "common/text.h"

/* A column's claim to a field. The strongest wins, so a log may have both `round` and `step`. */
typedef enum { CLAIM_NONE, CLAIM_LAST_RESORT, CLAIM_LOOSE, CLAIM_SYNONYM, CLAIM_EXACT } Claim;

/* Other headings are for --map, not for this table. */
static const struct {
    const char *name;
    const char *synonyms, *loose_synonyms; /* each between bars */
} fields[FIELD_COUNT] = {
    [FIELD_ROUND] = {"round", "|turn|step|tick|timestep|", "|time|t|frame|iteration|"},
    [FIELD_PLAYER] = {"player", "|team|", "|name|side|owner|color|colour|"},
    [FIELD_ROBOT] = {"robot", "|bot|", "|unit|agent|piece|"},
    [FIELD_X] = {"x", "|posx|xpos|positionx|xposition|xcoord|xcoordinate|", "|col|column|"},
    [FIELD_Y] = {"y", "|posy|ypos|positiony|yposition|ycoord|ycoordinate|", "|row|"},
    [FIELD_POSITION] = {"position", "|pos|xy|", ""},
    [FIELD_SEAT] = {"seat", "", ""},
    [FIELD_SIZE] = {"size", "|boardsize|gridsize|", ""},
    [FIELD_RULES] = {"rules", "|ruleset|", ""},
    [FIELD_MATCH] = {"match", "|game|run|trial|episode|simulation|replicate|replication|",
                     "|seed|iteration|experiment|session|sim|rep|batch|scenario|file|"},
};

enum { MAX_SIMPLE_BYTES = 32, NEEDED_FIELD_COUNT = FIELD_Y + 1 };

static bool map_add(ColumnMap *map, const char *pair, int length, Error *err) {
    int name_length = (int)strcspn(pair, "=,");
    if (name_length >= length || length - name_length - 1 > MAX_HEADING_BYTES) {
        return FAIL_USAGE(err, "--map takes COLUMN=HEADING, such as round=ticks, not '%.*s'",
                          length, pair);
    }
    char name[MAX_SIMPLE_BYTES];
    snprintf(name, sizeof name, "%.*s", name_length, pair);
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (strcasecmp(name, fields[field].name) == 0) {
            map->is_given[field] = true;
            snprintf(map->headings[field], sizeof map->headings[field], "%.*s",
                     length - name_length - 1, pair + name_length + 1);
            return true;
        }
    }
    return FAIL_USAGE(err,
                      "--map names the columns round, player, robot, x, y, position, seat, size, "
                      "rules and match, not '%s'",
                      name);
}

bool column_map_parse(ColumnMap *map, const char *list, Error *err) {
    bool ok = true;
    do {
        list += strspn(list, " ");
        int length = (int)strcspn(list, ",");
        ok = map_add(map, list, length, err);
        list += length;
    } while (ok && *list++);
    return ok;
}

/* "Robot ID (from 0)" gives "robotid", and "[run number]" gives "runnumber". */
static void simplify(const char *heading, char simple[MAX_SIMPLE_BYTES]) {
    int length = 0;
    for (; *heading && !(length > 0 && strchr("([", *heading)) && length < MAX_SIMPLE_BYTES - 1;
         heading++) {
        if (isalnum((unsigned char)*heading)) {
            simple[length++] = (char)tolower((unsigned char)*heading);
        }
    }
    simple[length] = '\0';
}

/* "robotid" gives "robot". */
static void drop_suffix(char *simple) {
    static const char *const suffixes[] = {"id", "index", "idx", "name",
                                           "no", "nr",    "num", "number"};
    size_t length = strlen(simple);
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        size_t suffix_length = strlen(suffixes[i]);
        if (length > suffix_length && strcmp(simple + length - suffix_length, suffixes[i]) == 0) {
            simple[length - suffix_length] = '\0';
            return;
        }
    }
}

static bool is_listed(const char *list, const char *simple) {
    char barred[MAX_SIMPLE_BYTES + 2];
    snprintf(barred, sizeof barred, "|%s|", simple);
    return strstr(list, barred) != NULL;
}

static Claim claim_by_name(const char *heading, Field field) {
    char simple[MAX_SIMPLE_BYTES];
    simplify(heading, simple);
    if (strcmp(simple, fields[field].name) == 0) {
        return CLAIM_EXACT;
    }
    drop_suffix(simple);
    if (strcmp(simple, fields[field].name) == 0 || is_listed(fields[field].synonyms, simple)) {
        return CLAIM_SYNONYM;
    }
    if (is_listed(fields[field].loose_synonyms, simple)) {
        return CLAIM_LOOSE;
    }
    return field == FIELD_ROBOT && strcmp(simple, "id") == 0 ? CLAIM_LAST_RESORT : CLAIM_NONE;
}

static bool is_mapped_to(const ColumnMap *map, Field field, const char *heading) {
    return *heading && strcasecmp(heading, map->headings[field]) == 0;
}

static Claim claim_of(const char *heading, Field field, const ColumnMap *map) {
    if (map->is_given[field]) {
        return is_mapped_to(map, field, heading) ? CLAIM_EXACT : CLAIM_NONE;
    }
    for (Field other = 0; other < FIELD_COUNT; other++) {
        if (is_mapped_to(map, other, heading)) {
            return CLAIM_NONE;
        }
    }
    return claim_by_name(heading, field);
}

static void find_field(LogHeader *header, const CsvRow *cells, Field field, const ColumnMap *map) {
    Claim best = CLAIM_NONE;
    header->columns[field] = header->rivals[field] = NO_COLUMN;
    for (int column = 0; column < csv_row_width(cells); column++) {
        Claim claim = claim_of(csv_row_text(cells, column), field, map);
        if (claim > best) {
            best = claim;
            header->columns[field] = column;
            header->rivals[field] = NO_COLUMN;
        } else if (claim == best && claim != CLAIM_NONE) {
            header->rivals[field] = column;
        }
    }
}

static void add_match_columns(LogHeader *header, const CsvRow *cells, const ColumnMap *map,
                              Claim weakest, Claim strongest) {
    for (int column = 0; column < csv_row_width(cells); column++) {
        Claim claim = claim_of(csv_row_text(cells, column), FIELD_MATCH, map);
        if (claim >= weakest && claim <= strongest && column != header->columns[FIELD_ROUND] &&
            header->match_column_count < MAX_MATCH_COLUMNS) {
            header->match_columns[header->match_column_count++] = column;
        }
    }
}

/* All of them count, since `game` may start again from 1 in each `run`. */
static void find_match_columns(LogHeader *header, const CsvRow *cells, const ColumnMap *map) {
    header->rivals[FIELD_MATCH] = NO_COLUMN;
    add_match_columns(header, cells, map, CLAIM_SYNONYM, CLAIM_EXACT);
    header->sure_column_count = header->match_column_count;
    add_match_columns(header, cells, map, CLAIM_LOOSE, CLAIM_LOOSE);
}

static bool has_field(const LogHeader *header, Field field) {
    Field stand_in = field == FIELD_PLAYER                  ? FIELD_SEAT
                     : field == FIELD_X || field == FIELD_Y ? FIELD_POSITION
                                                            : field;
    return header->columns[field] != NO_COLUMN || header->columns[stand_in] != NO_COLUMN;
}

static void find_fields(LogHeader *header, const CsvRow *cells, const ColumnMap *map) {
    *header = (LogHeader){0};
    for (Field field = 0; field < FIELD_COUNT; field++) {
        find_field(header, cells, field, map);
    }
    bool has_both_axes =
        header->columns[FIELD_X] != NO_COLUMN && header->columns[FIELD_Y] != NO_COLUMN;
    if (has_both_axes && !map->is_given[FIELD_POSITION]) {
        header->columns[FIELD_POSITION] = header->rivals[FIELD_POSITION] = NO_COLUMN;
    }
    find_match_columns(header, cells, map);
}

static int count_fields(const LogHeader *header, Field last) {
    int count = 0;
    for (Field field = 0; field <= last; field++) {
        count += has_field(header, field);
    }
    return count;
}

/* Known headings count for most. Failing those, the split into the most cells is the likeliest. */
static int rate_header(const CsvRow *cells, const void *map) {
    LogHeader header;
    find_fields(&header, cells, map);
    int width = min_int(csv_row_width(cells), NEEDED_FIELD_COUNT);
    return count_fields(&header, FIELD_ROBOT) * (NEEDED_FIELD_COUNT + 1) + width;
}

/* Whether the next heading differs from this one only by a y for an x, as in red_0_x, red_0_y. */
static bool starts_axis_pair(const CsvRow *cells, int column) {
    const char *x = csv_row_text(cells, column);
    const char *y = csv_row_text(cells, column + 1);
    while (*x && *x == *y) {
        x++;
        y++;
    }
    return tolower((unsigned char)*x) == 'x' && *y == *x + 1 && strcmp(x + 1, y + 1) == 0;
}

static const char *name_other_shape(const LogHeader *header, const CsvRow *cells) {
    int axis_pairs = 0;
    bool has_moves = false;
    for (int column = 0; column < csv_row_width(cells); column++) {
        char simple[MAX_SIMPLE_BYTES];
        simplify(csv_row_text(cells, column), simple);
        axis_pairs += starts_axis_pair(cells, column);
        has_moves |= is_listed("|move|moves|action|direction|", simple);
    }
    if (axis_pairs > 1) {
        return "columns for each robot";
    }
    return has_moves && has_field(header, FIELD_ROUND) && !has_field(header, FIELD_X)
               ? "a table of moves, which a transcript can hold"
               : NULL;
}

bool log_header_read(LogHeader *header, TableReader *table, const ColumnMap *map, Error *err) {
    if (!table_reader_try_header(table, rate_header, map, err)) {
        return false;
    }
    find_fields(header, &table->cells, map);
    bool is_spaced = table->separator == ' ';
    header->starts_with_mark = is_spaced && strcmp(csv_row_text(&table->cells, 0), "#") == 0;
    if (table->width == 0) {
        header->fit = HEADER_NONE;
    } else if (count_fields(header, FIELD_Y) == NEEDED_FIELD_COUNT) {
        bool is_full =
            has_field(header, FIELD_ROBOT) && header->columns[FIELD_POSITION] == NO_COLUMN;
        header->fit = is_full && !is_spaced ? HEADER_CERTAIN : HEADER_LIKELY;
    } else {
        header->other_shape = name_other_shape(header, &table->cells);
        header->fit = header->other_shape || count_fields(header, FIELD_ROBOT) > 2
                          ? HEADER_INCOMPLETE
                      : table->width >= NEEDED_FIELD_COUNT && !is_spaced ? HEADER_UNKNOWN
                                                                         : HEADER_NONE;
    }
    return true;
}

bool log_header_check(const LogHeader *header, const ColumnMap *map, Error *err) {
    if (header->other_shape) {
        return FAIL(err,
                    "found %s, but a log needs a row for each robot and round, with the columns "
                    "round, player, robot, x and y",
                    header->other_shape);
    }
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const char *name = fields[field].name;
        if (*map->headings[field] && header->columns[field] == NO_COLUMN) {
            return FAIL(err, "expected a column '%s', as --map says, found none",
                        map->headings[field]);
        }
        if (header->rivals[field] != NO_COLUMN) {
            return FAIL(err,
                        "expected one '%s' column, found that columns %d and %d could be it; "
                        "choose with --map %s=HEADING",
                        name, header->columns[field] + 1, header->rivals[field] + 1, name);
        }
    }
    for (Field field = 0; field <= FIELD_Y; field++) {
        if (!has_field(header, field)) {
            return FAIL(err,
                        "expected the columns round, player, robot, x and y, found no '%s'; if it "
                        "has another heading, give --map %s=HEADING%s",
                        fields[field].name, fields[field].name,
                        field == FIELD_X ? ", or position=HEADING for cells such as (3, 4)" : "");
        }
    }
    return true;
}
