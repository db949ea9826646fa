#include "render/report/data.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <zlib.h>

#include "analyze/review/json.h"
#include "common/json_text.h"
#include "render/draw/marker.h"
#include "render/figures/scores.h"
#include "render/report/round_deltas.h"

static json_t *kinds_json(void) {
    json_t *kinds = json_array();
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        json_push(&kinds, json_string(episode_kind_name((EpisodeKind)kind)));
    }
    return kinds;
}

/* Traces the shape that figures use, so that the page needs no shapes of its own. */
static json_t *marker_json(const Page *page, int marker) {
    const double radius = 100; /* the path is in hundredths */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    Canvas canvas;
    canvas_init(&canvas, page, surface);
    marker_trace(&canvas, marker, (Spot){0, 0}, radius);
    cairo_path_t *path = cairo_copy_path_flat(canvas.cr);

    Buffer text = {.failed = path->status != CAIRO_STATUS_SUCCESS};
    for (int i = 0; i < path->num_data && path->data[i].header.type != CAIRO_PATH_CLOSE_PATH;
         i += path->data[i].header.length) {
        const cairo_path_data_t *corner = &path->data[i + 1];
        buffer_printf(&text, " %lde-2 %lde-2", lround(corner->point.x), lround(corner->point.y));
    }
    json_t *json = text.failed ? NULL : json_sprintf("M%sz", buffer_text(&text));
    buffer_destroy(&text);
    cairo_path_destroy(path);
    canvas_destroy(&canvas);
    cairo_surface_destroy(surface);
    return json;
}

static json_t *dashes_json(const Dash *dash) {
    json_t *steps = json_array();
    for (int i = 0; i < dash->count; i++) {
        json_push(&steps, json_real(dash->steps[i]));
    }
    return steps;
}

static json_t *scores_json(const Match *match, int seat) {
    json_t *scores = json_array();
    for (size_t i = 0; i < match->score_changes.count; i++) {
        ScoreChange change = match->score_changes.items[i];
        if (change.seat == seat) {
            json_push(&scores, json_pack("[ii]", change.round, change.score));
        }
    }
    return scores;
}

static json_t *notes_json(const BotLog *log) {
    json_t *notes = json_array();
    for (size_t i = 0; i < log->notes.count; i++) {
        json_push(&notes, json_pack("[io]", log->notes.items[i].round,
                                    json_text_or_null(log->notes.items[i].text)));
    }
    return notes;
}

static json_t *seats_json(const Report *report) {
    const Match *match = report->match;
    SeatStyle styles[MAX_SEATS];
    page_seat_styles(report->page, report->original, styles);
    json_t *seats = json_array();
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const BotLog *log = &match->seats[seat].log;
        json_push(&seats, json_pack("{so so so so so so sb}", "letter",
                                    json_sprintf("%c", seat_letter(seat)), "name",
                                    json_text_or_null(match->seats[seat].player), "marker",
                                    marker_json(report->page, styles[seat].marker), "dashes",
                                    dashes_json(&styles[seat].dash), "scores",
                                    scores_json(match, seat), "notes", notes_json(log),
                                    "hasDroppedNotes", log->dropped_note_bytes > 0));
    }
    return seats;
}

static json_t *leads_json(const LeadChanges *changes) {
    json_t *leads = json_array();
    for (size_t i = 0; i < changes->count; i++) {
        const LeadChange *lead = &changes->items[i];
        json_push(&leads, json_pack("{si si si}", "round", lead->round, "seat", lead->seat, "score",
                                    lead->score));
    }
    return leads;
}

static json_t *episodes_json(const Episodes *episodes, int team_size) {
    json_t *list = json_array();
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        int target = episode->target_seat == NO_TARGET
                         ? NO_TARGET
                         : episode->target_seat * team_size + episode->target_robot;
        json_push(&list,
                  json_pack("{ss si si si si si si}", "kind", episode_kind_name(episode->kind),
                            "robot", episode->seat * team_size + episode->robot, "target", target,
                            "first", episode->first_round, "last", episode->last_round,
                            "paintedOver", episode->painted_over, "pointsTaken",
                            episode->points_taken));
    }
    return list;
}

static json_t *starts_json(const Match *match) {
    json_t *starts = json_array();
    for (int i = 0; i < settings_all_robots(&match->settings); i++) {
        json_push(&starts, json_pack("[ii]", match->starts[i].x, match->starts[i].y));
    }
    return starts;
}

static json_t *mark_json(const Mark *mark, int team_size) {
    json_t *robots = json_array();
    for (int i = 0; i < mark->robot_count; i++) {
        json_push(&robots, json_integer(mark->robots[i].seat * team_size + mark->robots[i].robot));
    }
    json_t *areas = json_array();
    if (mark->has_outline) {
        Box box = mark->outline;
        json_push(&areas, json_pack("[iiii]", box.left, box.top, box.right, box.bottom));
    }
    if (mark->has_cell) {
        Point at = mark->cell;
        json_push(&areas, json_pack("[iiii]", at.x, at.y, at.x, at.y));
    }
    return json_pack("{so so}", "robots", robots, "areas", areas);
}

static json_t *marks_json(const Report *report) {
    const Review *review = &report->review;
    int team_size = report->match->settings.robots;
    json_t *marks = json_array();
    for (size_t i = 0; i < review->statements.count; i++) {
        json_push(&marks, mark_json(&review->statements.items[i].mark, team_size));
    }
    json_push(&marks, mark_json(&review->mark, team_size));
    for (size_t i = 0; i < report->other_reviews.count; i++) {
        json_push(&marks, mark_json(&report->other_reviews.items[i].mark, team_size));
    }
    return marks;
}

static json_t *chances_json(const Report *report) {
    const Experiments *experiments = report->experiments;
    if (!report_has_chances(report)) {
        return json_null();
    }
    json_t *trials = json_array();
    for (size_t i = 0; i < experiments->chances.count; i++) {
        const Chance *chance = &experiments->chances.items[i];
        if (chance->stand_in == STAND_IN_MASON) {
            json_push(&trials, json_pack("{si si si so}", "round", chance->round, "playouts",
                                         chance->playouts, "wins", chance->wins, "meanMargin",
                                         json_figure(chance->mean_margin)));
        }
    }
    return json_pack("{si so so}", "seat", experiments->seat, "lastChance",
                     json_index(experiments->last_chance), "trials", trials);
}

static json_t *match_json(const Report *report, const LeadChanges *leads) {
    const Match *match = report->match;
    int decisive = report->review.decisive_round;
    return json_pack("{si si si si si so so so so so so so}", "size", match->settings.size,
                     "rounds", match->rounds, "robots", match->settings.robots, "openingRound",
                     decisive == NO_ROUND ? match->rounds : decisive, "actionEnd",
                     scores_action_end(match, leads), "kinds", kinds_json(), "seats",
                     seats_json(report), "leads", leads_json(leads), "episodes",
                     episodes_json(&report->analysis->episodes, match->settings.robots), "starts",
                     starts_json(match), "marks", marks_json(report), "chances",
                     chances_json(report));
}

/* The deltas can hold millions of numbers, too many for Jansson's nodes. */
static bool write_object(const Report *report, Buffer *out, Error *err) {
    LeadChanges leads = {0};
    bool ok = lead_changes_find(report->match, &leads, err);
    if (ok) {
        buffer_add(out, "{");
        json_append_new(out, match_json(report, &leads), JSON_EMBED | JSON_REAL_PRECISION(DBL_DIG));
        buffer_add(out, ",");
        ok = round_deltas_write(report->match, out, err);
        buffer_add(out, "}");
    }
    ARRAY_DESTROY(&leads);
    return ok && (!out->failed || FAIL_MEMORY(err));
}

static bool compress_and_encode(const Buffer *json, Buffer *out, Error *err) {
    uLongf length = compressBound(json->length);
    Bytef *compressed = malloc(length);
    bool ok = compressed &&
              compress(compressed, &length, (const Bytef *)json->bytes, json->length) == Z_OK;
    if (ok) {
        char *text = g_base64_encode(compressed, length);
        buffer_add(out, text);
        g_free(text);
    }
    free(compressed);
    return (ok && !out->failed) || FAIL_MEMORY(err);
}

bool report_data_pack(const Report *report, Buffer *out, Error *err) {
    Buffer json = {0};
    bool ok = write_object(report, &json, err) && compress_and_encode(&json, out, err);
    buffer_destroy(&json);
    return ok;
}
