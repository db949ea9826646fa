#include "render/chart/line_labels.h"

#include <math.h>

#include "common/number.h"
#include "render/draw/marker.h"
#include "schema/match/lead.h"

/* In ems. */
static const double MIN_LEADER_WIDTH = 0.7;
static const double LEADER_WIDTH_A_SEAT = 0.11;
static const double MARKER_WIDTH = 0.85;
static const double SCORE_GAP = 0.4;
static const double LETTER_WIDTH = 1.05;

static int compare_labels(const void *one, const void *other) {
    const LineLabel *a = one;
    const LineLabel *b = other;
    return a->score != b->score ? COMPARE(b->score, a->score) : COMPARE(a->seat, b->seat);
}

/* In ems. The more labels there are, the farther they are pushed from their lines. */
static double leader_width(const Match *match) {
    return fmax(MIN_LEADER_WIDTH, LEADER_WIDTH_A_SEAT * match->settings.seats);
}

void line_labels_init(LineLabels *labels, const Page *page, const Match *match, int round,
                      double max_width) {
    int seats = match->settings.seats;
    *labels = (LineLabels){.match = match};
    for (int seat = 0; seat < seats; seat++) {
        int score = score_after(match, seat, round);
        labels->items[seat] =
            (LineLabel){.seat = seat, .score = score, .height = label_line_height(page, FONT_BODY)};
        labels->score_width =
            fmax(labels->score_width, label_number_width(page, score, FONT_STRONG));
        labels->name_width =
            fmax(labels->name_width, label_width(page, match->seats[seat].player, FONT_BODY));
        labels->size.height += labels->items[seat].height;
    }
    qsort(labels->items, (size_t)seats, sizeof labels->items[0], compare_labels);

    double fixed =
        (leader_width(match) + MARKER_WIDTH + LETTER_WIDTH) * page->em + labels->score_width;
    double named = fixed + labels->name_width + SCORE_GAP * page->em;
    labels->has_names = named <= max_width;
    labels->size.width = labels->has_names ? named : fixed;
}

/* Labels that would collide form a block, which is centred on their lines. */
void line_labels_arrange(LineLabels *labels, double top, double bottom) {
    LineLabel *items = labels->items;
    for (int last = 0; last < labels->match->settings.seats; last++) {
        for (int first = last;; first--) {
            double height = 0;
            double start = 0;
            for (int i = first; i <= last; i++) {
                start += (items[i].line_y - height - items[i].height / 2) / (last - first + 1);
                height += items[i].height;
            }
            start = fmax(top, fmin(start, bottom - height));
            if (first > 0 && start < items[first - 1].y + items[first - 1].height / 2) {
                continue;
            }
            for (int i = first; i <= last; i++) {
                items[i].y = start + items[i].height / 2;
                start += items[i].height;
            }
            break;
        }
    }
}

void line_labels_paint(const LineLabels *labels, const SeatStyle *styles, double left,
                       Canvas *canvas) {
    const Page *page = canvas->page;
    double em = page->em;
    double marker_x = left + (leader_width(labels->match) + 0.3) * em;
    double name_x = left + (leader_width(labels->match) + MARKER_WIDTH) * em;
    for (int i = 0; i < labels->match->settings.seats; i++) {
        const LineLabel *label = &labels->items[i];
        const SeatStyle *style = &styles[label->seat];
        cairo_move_to(canvas->cr, left + 0.15 * em, label->line_y);
        cairo_line_to(canvas->cr, marker_x - 0.35 * em, label->y);
        canvas_pen(canvas, style->color, page_hairline(page), NULL);
        cairo_stroke(canvas->cr);
        marker_paint_point(canvas, style, (Spot){marker_x, label->y}, 0.3 * em);

        Spot at = {name_x, label->y};
        LabelStyle text = {.color = style->text};
        label_paint(canvas, (char[]){seat_letter(label->seat), '\0'}, at, text);
        at.x += LETTER_WIDTH * em;
        if (labels->has_names) {
            label_paint(canvas, labels->match->seats[label->seat].player, at, text);
        }
        label_paint_number(
            canvas, label->score, (Spot){left + labels->size.width, label->y},
            (LabelStyle){.font = FONT_STRONG, .color = style->text, .alignment = ALIGN_RIGHT});
    }
}
