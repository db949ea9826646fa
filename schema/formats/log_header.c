#include "schema/formats/log_header.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "schema/formats/csv_row.h"

static const char SEPARATORS[] = ",;\t|";

/* A column's claim to a field. The strongest wins, so a log may have both `round` and `step`. */
typedef enum { CLAIM_NONE, CLAIM_LOOSE, CLAIM_SYNONYM, CLAIM_EXACT } Claim;

static const struct {
    const char *name;
    const char *synonyms, *loose_synonyms; /* each between bars */
} fields[FIELD_COUNT] = {
    [FIELD_ROUND] = {"round", "|turn|step|tick|timestep|", "|time|t|frame|iteration|"},
    [FIELD_PLAYER] = {"player", "|team|", "|name|side|owner|color|colour|"},
    [FIELD_ROBOT] = {"robot", "|bot|", "|unit|agent|piece|"},
    [FIELD_X] = {"x", "|posx|xpos|positionx|xposition|xcoord|xcoordinate|", "|col|column|"},
    [FIELD_Y] = {"y", "|posy|ypos|positiony|yposition|ycoord|ycoordinate|", "|row|"},
    [FIELD_SEAT] = {"seat", "", ""},
    [FIELD_SIZE] = {"size", "|boardsize|gridsize|", ""},
    [FIELD_RULES] = {"rules", "|ruleset|", ""},
};

enum { MAX_TITLE = 32 };

/* "Robot ID (from 0)" gives "robotid". */
static void simplify(const char *title, char simple[MAX_TITLE]) {
    int length = 0;
    for (; *title && !strchr("([", *title) && length < MAX_TITLE - 1; title++) {
        if (isalnum((unsigned char)*title)) {
            simple[length++] = (char)tolower((unsigned char)*title);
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

static Claim claim_of(const char *title, Field field) {
    char simple[MAX_TITLE];
    simplify(title, simple);
    if (strcmp(simple, fields[field].name) == 0) {
        return CLAIM_EXACT;
    }
    drop_suffix(simple);
    char barred[MAX_TITLE + 2];
    snprintf(barred, sizeof barred, "|%s|", simple);
    if (strcmp(simple, fields[field].name) == 0 || strstr(fields[field].synonyms, barred)) {
        return CLAIM_SYNONYM;
    }
    return strstr(fields[field].loose_synonyms, barred) ? CLAIM_LOOSE : CLAIM_NONE;
}

static void find_field(LogHeader *header, const CsvRow *cells, Field field) {
    Claim best = CLAIM_NONE;
    header->columns[field] = header->rivals[field] = NO_COLUMN;
    for (int column = 0; column < header->width; column++) {
        const char *title = csv_row_text(cells, column);
        Claim claim = *title ? claim_of(title, field) : CLAIM_NONE;
        if (claim > best) {
            best = claim;
            header->columns[field] = column;
            header->rivals[field] = NO_COLUMN;
        } else if (claim == best && claim != CLAIM_NONE) {
            header->rivals[field] = column;
        }
    }
}

static bool has_field(const LogHeader *header, Field field) {
    return header->columns[field] != NO_COLUMN ||
           (field == FIELD_PLAYER && header->columns[FIELD_SEAT] != NO_COLUMN);
}

static bool read_with(LogHeader *header, const char *line, char separator, Error *err) {
    CsvRow cells;
    csv_row_init(&cells, separator);
    bool ok = csv_row_split(&cells, line, err);
    *header = (LogHeader){.separator = separator};
    header->width = ok && !cells.is_row_open ? csv_row_width(&cells) : 0;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        find_field(header, &cells, field);
    }
    for (int field = 0; field < NEEDED_FIELD_COUNT; field++) {
        header->needed_count += has_field(header, field);
    }
    csv_row_destroy(&cells);
    return ok;
}

bool log_header_guess(LogHeader *header, const char *line, char separator, Error *err) {
    if (separator != ANY_SEPARATOR) {
        return read_with(header, line, separator, err);
    }
    bool ok = read_with(header, line, SEPARATORS[0], err);
    for (const char *other = SEPARATORS + 1; ok && *other; other++) {
        LogHeader candidate;
        ok = read_with(&candidate, line, *other, err);
        if (candidate.needed_count > header->needed_count) {
            *header = candidate;
        }
    }
    return ok;
}

bool log_header_check(const LogHeader *header, Error *err) {
    for (int field = 0; field < FIELD_COUNT; field++) {
        if (field < NEEDED_FIELD_COUNT && !has_field(header, field)) {
            return FAIL(err, "expected the columns round, player, robot, x and y, found no '%s'",
                        fields[field].name);
        }
        if (header->rivals[field] != NO_COLUMN) {
            return FAIL(err, "expected one '%s' column, found that columns %d and %d could be it",
                        fields[field].name, header->columns[field] + 1, header->rivals[field] + 1);
        }
    }
    return true;
}

char log_declared_separator(const char *line) {
    static const char declaration[] = "sep=";
    line += strspn(line, "\" ");
    bool is_declared = strncasecmp(line, declaration, strlen(declaration)) == 0;
    if (!is_declared) {
        return ANY_SEPARATOR;
    }
    unsigned char separator = (unsigned char)line[strlen(declaration)];
    return (ispunct(separator) || separator == '\t') && separator != '"' ? (char)separator
                                                                         : ANY_SEPARATOR;
}
