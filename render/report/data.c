#include "render/report/data.h"

#include <glib.h>
#include <zlib.h>

#include "common/escape.h"
#include "render/draw/marker.h"
#include "render/figures/scores.h"
#include "render/report/round_deltas.h"

#define JSON_COLOR "\"" CSS_COLOR "\""

static const char *comma_before(size_t index) {
    return index > 0 ? "," : "";
}

static void write_look(const Theme *theme, Buffer *out) {
    buffer_printf(out, "\"look\":{\"blank\":" JSON_COLOR ",\"ink\":" JSON_COLOR ",\"kinds\":{",
                  theme->blank, theme->ink);
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        buffer_printf(out, "%s\"%s\":" JSON_COLOR, comma_before((size_t)kind),
                      episode_kind_name((EpisodeKind)kind), theme->episodes[kind]);
    }
    buffer_add(out, "}},");
}

/* Traces the shape that figures use, so that the page needs no shapes of its own. */
static void write_marker(const Page *page, int marker, Buffer *out) {
    const double radius = 100; /* cairo rounds to a fraction of a unit */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    Canvas canvas;
    canvas_init(&canvas, page, surface);
    marker_trace(&canvas, marker, (Spot){0, 0}, radius);
    cairo_path_t *path = cairo_copy_path_flat(canvas.cr);
    out->failed |= path->status != CAIRO_STATUS_SUCCESS;

    buffer_add(out, "\"marker\":\"M");
    for (int i = 0; i < path->num_data && path->data[i].header.type != CAIRO_PATH_CLOSE_PATH;
         i += path->data[i].header.length) {
        const cairo_path_data_t *corner = &path->data[i + 1];
        buffer_printf(out, " %.3f %.3f", corner->point.x / radius, corner->point.y / radius);
    }
    buffer_add(out, "z\",");
    cairo_path_destroy(path);
    canvas_destroy(&canvas);
    cairo_surface_destroy(surface);
}

static void write_style(const Page *page, const SeatStyle *style, Buffer *out) {
    buffer_printf(out, "\"color\":" JSON_COLOR ",\"paint\":" JSON_COLOR ",\"fill\":" JSON_COLOR ",",
                  style->color, style->paint, style->fill);
    write_marker(page, style->marker, out);
    buffer_add(out, "\"dashes\":[");
    for (int i = 0; i < style->dash.count; i++) {
        buffer_printf(out, "%s%g", comma_before((size_t)i), style->dash.steps[i]);
    }
    buffer_add(out, "],");
}

static void write_seat(const Report *report, int seat, Buffer *out) {
    const Match *match = report->match;
    buffer_printf(out, "{\"letter\":\"%c\",", seat_letter(seat));
    write_style(report->page, &report->styles[seat], out);
    buffer_add(out, "\"name\":");
    escape_json(out, match->seats[seat].player);

    buffer_add(out, ",\"scores\":[");
    size_t written = 0;
    for (size_t i = 0; i < match->score_changes.count; i++) {
        ScoreChange change = match->score_changes.items[i];
        if (change.seat == seat) {
            buffer_printf(out, "%s[%d,%d]", comma_before(written++), change.round, change.score);
        }
    }
    buffer_add(out, "],\"notes\":[");
    const BotLog *log = &match->seats[seat].log;
    for (size_t i = 0; i < log->notes.count; i++) {
        buffer_printf(out, "%s[%d,", comma_before(i), log->notes.items[i].round);
        escape_json(out, log->notes.items[i].text);
        buffer_add(out, "]");
    }
    buffer_add(out, "]}");
}

static bool write_leads(const Match *match, Buffer *out, Error *err) {
    LeadChanges leads = {0};
    bool ok = lead_changes_find(match, &leads, err);
    buffer_printf(out, "\"actionEnd\":%d,\"leads\":[", scores_action_end(match, &leads));
    for (size_t i = 0; i < leads.count; i++) {
        const LeadChange *lead = &leads.items[i];
        buffer_printf(out, "%s{\"round\":%d,\"seat\":%d,\"score\":%d}", comma_before(i),
                      lead->round, lead->seat, lead->score);
    }
    buffer_add(out, "],");
    ARRAY_DESTROY(&leads);
    return ok;
}

static void write_episodes(const Episodes *episodes, int team_size, Buffer *out) {
    buffer_add(out, "\"episodes\":[");
    for (size_t i = 0; i < episodes->count; i++) {
        const Episode *episode = &episodes->items[i];
        int target = episode->target_seat == NO_TARGET
                         ? NO_TARGET
                         : episode->target_seat * team_size + episode->target_robot;
        buffer_printf(out, "%s{\"kind\":\"%s\",\"robot\":%d,\"target\":%d,", comma_before(i),
                      episode_kind_name(episode->kind), episode->seat * team_size + episode->robot,
                      target);
        buffer_printf(out, "\"first\":%d,\"last\":%d,\"paintedOver\":%d,\"pointsTaken\":%d}",
                      episode->first_round, episode->last_round, episode->painted_over,
                      episode->points_taken);
    }
    buffer_add(out, "],");
}

static bool write_object(const Report *report, Buffer *out, Error *err) {
    const Match *match = report->match;
    int decisive = report->review->decisive_round;
    buffer_printf(out, "{\"size\":%d,\"rounds\":%d,\"robots\":%d,\"openingRound\":%d,",
                  match->settings.size, match->rounds, match->settings.robots,
                  decisive == NO_ROUND ? match->rounds : decisive);
    write_look(report->page->theme, out);
    buffer_add(out, "\"seats\":[");
    for (int seat = 0; seat < match->settings.seats; seat++) {
        buffer_add(out, comma_before((size_t)seat));
        write_seat(report, seat, out);
    }
    buffer_add(out, "],");
    write_episodes(&report->analysis->episodes, match->settings.robots, out);
    bool ok = write_leads(match, out, err) && round_deltas_write(match, out, err);
    buffer_add(out, "}");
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
