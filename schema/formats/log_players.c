#include "schema/formats/log_players.h"

#include <inttypes.h>
#include <string.h>

#include "common/number.h"
#include "common/text.h"
#include "schema/formats/words.h"

void log_players_destroy(LogPlayers *cast) {
    for (LogTeam *team = cast->teams; team < cast->teams + cast->team_count; team++) {
        free(team->name.text);
        for (size_t i = 0; i < team->robots.count; i++) {
            free(team->robots.items[i].text);
        }
        ARRAY_DESTROY(&team->robots);
    }
    *cast = (LogPlayers){0};
}

/* A label that has no text yet. */
static Label label_for(const char *text, LineNumber line) {
    Label label = {.line = line};
    label.is_number =
        whole_parse(text, &label.number) && label.number >= -MAX_SEED && label.number <= MAX_SEED;
    return label;
}

static bool label_matches(const Label *known, const Label *label, const char *text) {
    return known->is_number && label->is_number ? known->number == label->number
                                                : strcmp(known->text, text) == 0;
}

/* A number that a spreadsheet turned into 3.0 is 3 again. */
static bool label_keep_text(Label *label, const char *text, Error *err) {
    char digits[32];
    snprintf(digits, sizeof digits, "%" PRId64, label->number);
    label->text = strdup(label->is_number && strpbrk(text, ".,") ? digits : text);
    return label->text || FAIL_MEMORY(err);
}

static bool find_team(LogPlayers *cast, int seat, const char *player, LineNumber line,
                      LogTeam **found, Error *err) {
    /* Beside a seat column a name is only a name, however much it looks like a number. */
    Label name = seat == NO_SEAT_GIVEN ? label_for(player, line) : (Label){.line = line};
    for (LogTeam *team = cast->teams; team < cast->teams + cast->team_count; team++) {
        if (team->seat == seat && label_matches(&team->name, &name, player)) {
            *found = team;
            return true;
        }
        if (team->seat == seat && seat != NO_SEAT_GIVEN) {
            return FAIL(err, "expected " FOUND " in seat %d, as on line %" PRId64 ", found " FOUND,
                        team->name.text, seat, team->name.line, player);
        }
    }
    if (cast->team_count == MAX_SEATS) {
        return FAIL(err, "expected at most %d seats, found another player, " FOUND, MAX_SEATS,
                    player);
    }
    if (!name_check(player, err) || !label_keep_text(&name, player, err)) {
        return false;
    }
    *found = &cast->teams[cast->team_count++];
    **found = (LogTeam){.name = name, .seat = seat};
    return true;
}

static bool add_robot(LogPlayers *cast, LogTeam *team, Label label, const char *text, Error *err) {
    if (team->robots.count == MAX_ROBOTS) {
        return FAIL(err, "expected at most %d robots a seat, found another, " FOUND, MAX_ROBOTS,
                    text);
    }
    if (!name_check(text, err)) {
        return FAIL_IN(err, "robot");
    }
    if (!ARRAY_RESERVE(&team->robots, team->robots.count + 1)) {
        return FAIL_MEMORY(err);
    }
    if (!label_keep_text(&label, text, err)) {
        return false;
    }
    team->last_robot = team->robots.count;
    team->robots.items[team->robots.count++] = label;
    cast->robot_count++;
    return true;
}

/* Starts from the last one found, since rows mostly repeat it or go on to the next. */
static bool find_robot(LogPlayers *cast, LogTeam *team, const char *text, LineNumber line,
                       Error *err) {
    Label label = label_for(text, line);
    for (size_t tried = 0; tried < team->robots.count; tried++) {
        if (label_matches(&team->robots.items[team->last_robot], &label, text)) {
            return true;
        }
        team->last_robot = team->last_robot + 1 < team->robots.count ? team->last_robot + 1 : 0;
    }
    return add_robot(cast, team, label, text, err);
}

bool log_players_find(LogPlayers *cast, int seat, const char *player, const char *robot,
                      LineNumber line, int *actor, Error *err) {
    if (!*player || !*robot) {
        return FAIL(err, "expected a %s, found nothing", *player ? "robot" : "player");
    }
    LogTeam *team = NULL;
    if (!find_team(cast, seat, player, line, &team, err) ||
        !find_robot(cast, team, robot, line, err)) {
        return false;
    }
    *actor = (int)(team - cast->teams) * MAX_ROBOTS + (int)team->last_robot;
    return true;
}

static int compare_teams(const void *left, const void *right) {
    const LogTeam *a = *(const LogTeam *const *)left;
    const LogTeam *b = *(const LogTeam *const *)right;
    return a->seat != b->seat ? COMPARE(a->seat, b->seat) : COMPARE(a->name.number, b->name.number);
}

/* Numbers, then names with r2 before r10, so that the order of the rows does not matter. */
static int compare_robots(const void *left, const void *right) {
    const Label *a = *(const Label *const *)left;
    const Label *b = *(const Label *const *)right;
    if (a->is_number != b->is_number) {
        return a->is_number ? -1 : 1;
    }
    return a->is_number ? COMPARE(a->number, b->number) : strverscmp(a->text, b->text);
}

static void order_teams(const LogPlayers *cast, Seating *seating) {
    bool are_numbered = true;
    for (int i = 0; i < cast->team_count; i++) {
        const LogTeam *team = seating->teams[i] = &cast->teams[i];
        are_numbered &= team->seat != NO_SEAT_GIVEN || team->name.is_number;
    }
    if (are_numbered) {
        qsort(seating->teams, (size_t)cast->team_count, sizeof(const LogTeam *), compare_teams);
    }
}

static void order_robots(const LogPlayers *cast, Seating *seating, int seat) {
    const LogTeam *team = seating->teams[seat];
    const Label **labels = seating->labels + seat * seating->robots;
    for (int robot = 0; robot < seating->robots; robot++) {
        labels[robot] = &team->robots.items[robot];
    }
    qsort(labels, (size_t)seating->robots, sizeof(const Label *), compare_robots);
    for (int robot = 0; robot < seating->robots; robot++) {
        ptrdiff_t actor = (team - cast->teams) * MAX_ROBOTS + (labels[robot] - team->robots.items);
        seating->indexes[actor] = (uint16_t)(seat * seating->robots + robot);
    }
}

/* Whether the robots of all seats share one count from 0 or 1, as 0-9 against 10-19. */
static bool are_counted_together(const Seating *seating) {
    int count = seating->seats * seating->robots;
    bool is_taken[MAX_ACTORS + 1] = {false};
    for (int i = 0; i < count; i++) {
        const Label *label = seating->labels[i];
        if (!label->is_number || label->number < 0 || label->number > count ||
            is_taken[label->number]) {
            return false;
        }
        is_taken[label->number] = true;
    }
    return !is_taken[0] || !is_taken[count];
}

/* A skipped number means that a robot's rows are all missing. */
static bool check_numbering(const Seating *seating, int seat, const LineReader *source,
                            Error *err) {
    const Label *const *labels = seating->labels + seat * seating->robots;
    int first = labels[0]->number == 1 ? 1 : 0;
    for (int robot = 0; robot < seating->robots && labels[robot]->is_number; robot++) {
        if (labels[robot]->number != first + robot) {
            return FAIL_AT(source, labels[robot]->line, err,
                           "expected at most %d robots a seat, numbered from 0 or 1 with no gap, "
                           "found robot %" PRId64 " of " FOUND " and no robot %d",
                           MAX_ROBOTS, labels[robot]->number, seating->teams[seat]->name.text,
                           first + robot);
        }
    }
    return true;
}

bool log_players_seat(const LogPlayers *cast, Seating *seating, const LineReader *source,
                      Error *err) {
    order_teams(cast, seating);
    seating->seats = cast->team_count;
    seating->robots = (int)cast->teams[0].robots.count;
    for (int seat = 0; seat < seating->seats; seat++) {
        const LogTeam *team = seating->teams[seat];
        if (team->robots.count != (size_t)seating->robots) {
            return FAIL_AT(source, team->name.line, err,
                           "expected %d robot%s for " FOUND ", as " FOUND " has, found %zu",
                           seating->robots, plural(seating->robots), team->name.text,
                           cast->teams[0].name.text, team->robots.count);
        }
        order_robots(cast, seating, seat);
    }
    bool ok = true;
    if (!are_counted_together(seating)) {
        for (int seat = 0; ok && seat < seating->seats; seat++) {
            ok = check_numbering(seating, seat, source, err);
        }
    }
    return ok;
}
