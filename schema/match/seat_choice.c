#include "schema/match/seat_choice.h"

#include <string.h>

#include "common/number.h"
#include "common/text.h"

static bool read_index(const char *text, int64_t *index) {
    if (text[0] >= 'a' && text[0] <= 'z' && text[1] == '\0') {
        *index = text[0] - 'a';
        return true;
    }
    return number_parse_integer(text, index) && *index >= 0;
}

bool seat_is_index(const char *text) {
    int64_t index = 0;
    return read_index(text, &index);
}

static bool find_player(const char *name, const Match *match, int *seat, Error *err) {
    Suggestion suggestion = {.typed = name};
    bool is_found = false;
    for (int i = 0; i < match->settings.seats; i++) {
        if (strcmp(match->seats[i].player, name) != 0) {
            suggestion_offer(&suggestion, match->seats[i].player);
        } else if (is_found) {
            return FAIL_USAGE(err, "'%s' has more than one seat; give a letter, such as %c or %c",
                              name, seat_letter(*seat), seat_letter(i));
        } else {
            is_found = true;
            *seat = i;
        }
    }
    return is_found || FAIL_USAGE(err, "a seat is " SEAT_HELP ", and this match has no '%s'%s",
                                  name, suggestion.hint);
}

bool seat_parse(const char *text, const Match *match, int *seat, Error *err) {
    int64_t index = 0;
    if (!read_index(text, &index)) {
        return find_player(text, match, seat, err);
    }
    int last = match->settings.seats - 1;
    if (index > last) {
        /* Groups are often named by a number or a letter. */
        return find_player(text, match, seat, err) ||
               FAIL(err, "there is no seat %s; the last is %d (%c)", text, last, seat_letter(last));
    }
    *seat = (int)index;
    return true;
}
