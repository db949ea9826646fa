#include "render/report/accounts.h"

#include "render/report/template.h"

static void open_table(const char *heading, const char *key, Buffer *out) {
    buffer_printf(out,
                  "<section class=\"accounts\">\n<h2>%s</h2>\n<p class=\"key\">%s</p>\n"
                  "<div class=\"table-frame\"><table>\n<thead><tr><th>Player</th>",
                  heading, key);
}

/* Closes the row before it. */
static void open_row(const Match *match, int seat, Buffer *out) {
    char letter = seat_letter(seat);
    buffer_printf(out,
                  "</tr>%s\n<tr class=\"seat-%c\"><th><span class=\"player\">"
                  "<span class=\"detail\">%c</span> ",
                  seat == 0 ? "</thead>\n<tbody>" : "", letter, letter);
    html_name(out, match->seats[seat].player);
    buffer_add(out, "</span></th>");
}

static void close_table(Buffer *out) {
    buffer_add(out, "</tr>\n</tbody>\n</table></div>\n</section>\n");
}

/* With a bar under it of this share of the full length. */
static void open_cell(double share, Buffer *out) {
    buffer_printf(out, "<td style=\"--share:%.0f%%\">", 100 * share);
}

static void write_points(const Report *report, Buffer *out) {
    const Match *match = report->match;
    bool is_branch = match->branch_round != NO_ROUND;
    int highest = 1;
    for (int seat = 0; seat < match->settings.seats; seat++) {
        highest = match->seats[seat].score > highest ? match->seats[seat].score : highest;
    }
    open_table("Where the points came from",
               "Stolen points are from outlines that an opponent drew.", out);
    buffer_printf(out, "<th>Own outlines</th><th>Stolen</th>%s<th>Score</th>",
                  is_branch ? "<th>Before it took the seat</th>" : "");
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const SeatFacts *facts = &report->review.facts.seats[seat];
        const int parts[] = {facts->points.own, facts->points.stolen, facts->points.inherited};
        open_row(match, seat, out);
        for (int i = 0; i < COUNT_OF(parts) - !is_branch; i++) {
            open_cell((double)parts[i] / highest, out);
            buffer_printf(out, "%d</td>", parts[i]);
        }
        buffer_printf(out, "<td><b>%d</b></td>", match->seats[seat].score);
    }
    close_table(out);
}

static void write_time(const Report *report, Buffer *out) {
    open_table("Where the time went", "Shares of all the rounds of each seat's robots.", out);
    for (int use = 0; use < TIME_USE_COUNT; use++) {
        buffer_printf(out, "<th>%s</th>", time_use_label((TimeUse)use));
    }
    for (int seat = 0; seat < report->match->settings.seats; seat++) {
        open_row(report->match, seat, out);
        int percents[TIME_USE_COUNT];
        time_round_shares(report->review.facts.seats[seat].time, 100, percents);
        for (int use = 0; use < TIME_USE_COUNT; use++) {
            open_cell(percents[use] / 100.0, out);
            buffer_printf(out, "%d%%</td>", percents[use]);
        }
    }
    close_table(out);
}

void accounts_write(const Report *report, Buffer *out) {
    if (report->match->rounds > 0) {
        write_points(report, out);
        write_time(report, out);
    }
}
