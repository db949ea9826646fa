#include "record/players/mason/opening.h"

#include "record/players/mason/routes.h"

/* These were tuned by play. Many players start on an edge, hence the margin where there is room. */
enum { CELLS_A_ROBOT_IN_A_DUEL = 13, CELLS_A_ROBOT_IN_A_CROWD = 8, MARGIN = 4 };

/* Each pair stands side by side, and its two robots will set out in opposite directions. */
static void place_around(Box outline, Point *starts, int count) {
    for (int robot = 0; robot < count; robot++) {
        int second = robot % 2;
        int place = (robot - second) * box_perimeter(outline) / count + second;
        starts[robot] = box_outline_cell(outline, place);
    }
}

static Box random_square(Team *team, int span) {
    int room = team->settings.size - span;
    int margin = min_int(MARGIN, (room - 1) / 2);
    int left = margin + random_below(&team->random, room - 2 * margin);
    int top = margin + random_below(&team->random, room - 2 * margin);
    return (Box){left, top, left + span, top + span};
}

void opening_place(Team *team, Point *starts) {
    const Settings *settings = &team->settings;
    int cells = settings->seats <= 2 ? CELLS_A_ROBOT_IN_A_DUEL : CELLS_A_ROBOT_IN_A_CROWD;
    int crews = (settings->robots + MAX_HANDS - 1) / MAX_HANDS;
    for (int crew = 0; crew < crews; crew++) {
        int first = crew * settings->robots / crews;
        int count = (crew + 1) * settings->robots / crews - first;
        int span = min_int(count * cells / 4, settings->size - 1);
        place_around(random_square(team, span), starts + first, count);
    }
}
