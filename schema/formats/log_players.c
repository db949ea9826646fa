#include "schema/formats/log_players.h"

#include <string.h>

#include "common/text.h"
#include "schema/formats/words.h"
#include "schema/match/match.h"

void log_players_destroy(LogPlayers *players) {
    for (int i = 0; i < players->team_count; i++) {
        LogTeam *team = &players->teams[i];
        free(team->name.text);
        for (int robot = 0; robot < team->robot_count; robot++) {
            free(team->robots[robot].label.text);
            log_path_destroy(&team->robots[robot].path);
        }
        free(team->robots);
    }
    free(players->teams);
    *players = (LogPlayers){0};
}

/* A label that has no text yet. */
static LogLabel label_for(const char *text) {
    LogLabel label = {0};
    label.is_number =
        whole_parse(text, &label.number) && label.number >= -MAX_SEED && label.number <= MAX_SEED;
    return label;
}

static bool label_matches(const LogLabel *known, const LogLabel *label, const char *text) {
    return known->is_number && label->is_number ? known->number == label->number
                                                : text_is_same(known->text, text);
}

/* A number that a spreadsheet turned into 3.0 is 3 again. */
static bool label_keep_text(LogLabel *label, const char *text, Error *err) {
    char digits[32];
    snprintf(digits, sizeof digits, "%" PRId64, label->number);
    label->text = strdup(label->is_number && strpbrk(text, ".,") ? digits : text);
    return label->text || FAIL_MEMORY(err);
}

/* Teams and robots are added one at a time, since a log may hold thousands of small matches. */
static bool add_team(LogPlayers *players, LogTeam team, const char *player, Error *err) {
    if (players->team_count == MAX_SEATS) {
        return FAIL(err,
                    "expected at most %d seats, found another player, " FOUND
                    "; if the file holds several matches, give --map match=HEADING",
                    MAX_SEATS, player);
    }
    LogTeam *teams = reallocarray(players->teams, (size_t)players->team_count + 1, sizeof team);
    if (!teams) {
        return FAIL_MEMORY(err);
    }
    players->teams = teams;
    if (!name_check(player, err) || !label_keep_text(&team.name, player, err)) {
        return false;
    }
    teams[players->team_count++] = team;
    return true;
}

static bool find_team(LogPlayers *players, int seat, const char *player, LineNumber line,
                      LogTeam **found, Error *err) {
    /* Beside a seat column a name is only a name, however much it looks like a number. */
    LogLabel name = seat == NO_SEAT_GIVEN ? label_for(player) : (LogLabel){0};
    for (int i = 0; i < players->team_count; i++) {
        LogTeam *team = *found = &players->teams[i];
        if (team->seat == seat && label_matches(&team->name, &name, player)) {
            return true;
        }
        if (team->seat == seat && seat != NO_SEAT_GIVEN) {
            return FAIL(err, "expected " FOUND " in seat %d, as on line %" PRId64 ", found " FOUND,
                        team->name.text, seat, team->first_line, player);
        }
    }
    if (!add_team(players, (LogTeam){.name = name, .seat = seat, .first_line = line}, player,
                  err)) {
        return false;
    }
    *found = &players->teams[players->team_count - 1];
    return true;
}

static bool add_robot(LogTeam *team, LogLabel label, const char *text, Error *err) {
    if (team->robot_count == MAX_ROBOTS) {
        return FAIL(err, "expected at most %d robots a seat, found another, " FOUND, MAX_ROBOTS,
                    text);
    }
    if (!name_check(text, err)) {
        return FAIL_IN(err, "robot");
    }
    LogRobot *robots = reallocarray(team->robots, (size_t)team->robot_count + 1, sizeof *robots);
    if (!robots) {
        return FAIL_MEMORY(err);
    }
    team->robots = robots;
    if (!label_keep_text(&label, text, err)) {
        return false;
    }
    team->last_robot = team->robot_count++;
    robots[team->last_robot] = (LogRobot){.label = label};
    return true;
}

/* Starts from the last one found, since rows mostly repeat it or go on to the next. */
static bool find_robot(LogPlayers *players, LogTeam *team, const char *text, Error *err) {
    LogLabel label = label_for(text);
    for (int tried = 0; tried < team->robot_count; tried++) {
        if (label_matches(&team->robots[team->last_robot].label, &label, text)) {
            return true;
        }
        team->last_robot = team->last_robot + 1 < team->robot_count ? team->last_robot + 1 : 0;
    }
    players->robot_count++;
    return add_robot(team, label, text, err);
}

bool log_players_find(LogPlayers *players, int seat, const char *player, const char *robot,
                      LineNumber line, LogTeam **team, Error *err) {
    if (!*player || !*robot) {
        return FAIL(err, "expected a %s, found nothing", *player ? "robot" : "player");
    }
    if (!find_team(players, seat, player, line, team, err)) {
        return false;
    }
    (*team)->last_line = line;
    return find_robot(players, *team, robot, err);
}

/* No more rows than a round has: a slip in a name, or a match of no rounds. */
static bool is_fleeting(const LogTeam *team) {
    return team->last_line - team->first_line < team->robot_count;
}

/* Players of one match share its rounds' rows, or else each has a block of its own. A group whose
 * rows all come before or after the others' is another match. The teams are as they appeared. */
static bool check_teams_meet(const LogPlayers *players, const LineReader *source, Error *err) {
    const LogTeam *first = players->teams;
    const LogTeam *apart = NULL;
    bool do_some_mingle = false;
    LineNumber reached = first->last_line;
    for (const LogTeam *team = first + 1; team < first + players->team_count; team++) {
        do_some_mingle |= team->first_line < reached;
        apart = apart || team->first_line < reached ? apart : team;
        reached = team->last_line > reached ? team->last_line : reached;
    }
    return !do_some_mingle || !apart || is_fleeting(first) || is_fleeting(apart) ||
           FAIL_AT(source, apart->first_line, err,
                   FOUND " and " FOUND " never meet: their rows lie apart. If the file holds "
                         "several matches, name the column that tells them apart with --map "
                         "match=HEADING; if it holds one, sort it by round",
                   first->name.text, apart->name.text);
}

static int compare_teams(const void *left, const void *right) {
    const LogTeam *a = left;
    const LogTeam *b = right;
    return a->seat != b->seat ? COMPARE(a->seat, b->seat) : COMPARE(a->name.number, b->name.number);
}

/* Numbers, then names with r2 before r10, so that the order of the rows does not matter. */
static int compare_robots(const void *left, const void *right) {
    const LogLabel *a = &((const LogRobot *)left)->label;
    const LogLabel *b = &((const LogRobot *)right)->label;
    if (a->is_number != b->is_number) {
        return a->is_number ? -1 : 1;
    }
    return a->is_number ? COMPARE(a->number, b->number) : strverscmp(a->text, b->text);
}

bool log_players_seat(LogPlayers *players, const LineReader *source, Error *err) {
    if (!check_teams_meet(players, source, err)) {
        return false;
    }
    const LogTeam *first = players->teams;
    bool are_numbered = true;
    for (LogTeam *team = players->teams; team < first + players->team_count; team++) {
        if (team->robot_count != first->robot_count) {
            return FAIL_AT(
                source, team->first_line, err,
                "expected %d robot%s for " FOUND ", as " FOUND
                " has, found %d; is a name spelled in two ways, or are a robot's rows missing?",
                first->robot_count, plural(first->robot_count), team->name.text, first->name.text,
                team->robot_count);
        }
        qsort(team->robots, (size_t)team->robot_count, sizeof *team->robots, compare_robots);
        are_numbered &= team->seat != NO_SEAT_GIVEN || team->name.is_number;
    }
    if (are_numbered) {
        qsort(players->teams, (size_t)players->team_count, sizeof *first, compare_teams);
    }
    return true;
}

bool log_players_blame(const LogTeam *team, const LogRobot *robot, int round, Error *err) {
    return FAIL_IN(err, "robot %.60s of " FOUND " in round %d", robot->label.text, team->name.text,
                   round);
}
