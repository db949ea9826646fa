#include "render/site/highlights.h"

#include "common/text.h"

/* A match with a sole winner. */
typedef struct {
    const SiteMatch *match;
    const SitePlayer *winner;
    const SitePlayer *runner_up;
    const SitePlayer *favourite; /* of the others, the best in the standings */
    int score, margin;           /* the winner's */
} Win;

typedef struct {
    const char *heading;
    /* More is better. A match with 0 or less does not qualify. */
    double (*measure)(const Win *win);
    /* Goes on from the winner's name. */
    void (*describe)(const Win *win, Buffer *out);
} Highlight;

static bool find_win(const SiteSummary *summary, const SiteMatch *match, Win *win) {
    const SiteSeat *seats = site_match_seats(summary, match);
    *win = (Win){.match = match};
    for (const SiteSeat *seat = seats; seat < seats + match->shape.seats; seat++) {
        const SitePlayer *player = &summary->players[seat->player];
        if (seat->has_fault) {
            return false;
        }
        if (seat->outcome == OUTCOME_WIN) {
            win->winner = player;
            win->score = seat->score;
            win->margin = seat->margin;
            continue;
        }
        if (seat->place == 2) {
            win->runner_up = player;
        }
        if (!win->favourite || player->standing->place < win->favourite->standing->place) {
            win->favourite = player;
        }
    }
    return win->winner && win->runner_up;
}

/* One point in 500 is closer than one in 5. */
static double measure_closeness(const Win *win) {
    return win->score > win->margin ? (double)win->score / win->margin : 0;
}

static double measure_top_two(const Win *win) {
    bool are_top_two = win->winner != win->runner_up && win->winner->standing->place <= 2 &&
                       win->runner_up->standing->place <= 2;
    return are_top_two ? measure_closeness(win) : 0;
}

static void describe_scores(const Win *win, Buffer *out) {
    buffer_add(out, " beat ");
    html_name(out, win->runner_up->name);
    buffer_printf(out, " by %d to %d.", win->score, win->score - win->margin);
}

static double measure_upset(const Win *win) {
    return win->winner->standing->place - win->favourite->standing->place;
}

static void describe_upset(const Win *win, Buffer *out) {
    int places = (int)measure_upset(win);
    buffer_add(out, " beat ");
    html_name(out, win->favourite->name);
    buffer_printf(out, ", which stands %d place%s higher.", places, plural(places));
}

static double measure_comeback(const Win *win) {
    return win->match->comeback;
}

static void describe_comeback(const Win *win, Buffer *out) {
    buffer_printf(out, " won from %d point%s behind.", win->match->comeback,
                  plural(win->match->comeback));
}

static double measure_lead_changes(const Win *win) {
    return win->match->lead_changes > 1 ? win->match->lead_changes : 0;
}

static void describe_lead_changes(const Win *win, Buffer *out) {
    buffer_printf(out, " won after the lead had changed hands %d times.", win->match->lead_changes);
}

static double measure_points_taken(const Win *win) {
    return win->match->points_taken;
}

static void describe_points_taken(const Win *win, Buffer *out) {
    buffer_printf(out, " won a match in which chasers took %d point%s from their targets.",
                  win->match->points_taken, plural(win->match->points_taken));
}

static const Highlight highlights[] = {
    {"The top two", measure_top_two, describe_scores},
    {"An upset", measure_upset, describe_upset},
    {"A comeback", measure_comeback, describe_comeback},
    {"A close finish", measure_closeness, describe_scores},
    {"Back and forth", measure_lead_changes, describe_lead_changes},
    {"Chasers at work", measure_points_taken, describe_points_taken},
};

static bool is_among(const SiteMatch *match, const Win *wins, int count) {
    for (int i = 0; i < count; i++) {
        if (wins[i].match == match) {
            return true;
        }
    }
    return false;
}

/* Its match is NULL if none qualifies. */
static Win find_best(const SiteSummary *summary, const Highlight *highlight, const Win *taken,
                     int taken_count) {
    Win best = {0};
    double most = 0;
    for (size_t i = 0; i < summary->matches.count; i++) {
        Win win;
        if (find_win(summary, &summary->matches.items[i], &win) &&
            highlight->measure(&win) > most && !is_among(win.match, taken, taken_count)) {
            best = win;
            most = highlight->measure(&win);
        }
    }
    return best;
}

void highlights_write(const Html *html) {
    Win chosen[COUNT_OF(highlights)] = {0};
    for (int i = 0; i < COUNT_OF(highlights); i++) {
        chosen[i] = find_best(html->summary, &highlights[i], chosen, i);
        if (chosen[i].match) {
            Buffer text = {0};
            html_name(&text, chosen[i].winner->name);
            highlights[i].describe(&chosen[i], &text);
            html_match_card(html, chosen[i].match, NO_SEAT, highlights[i].heading, &text);
            buffer_destroy(&text);
        }
    }
}
