#include "replay/watch/keys.h"

#include "common/number.h"
#include "replay/watch/terminal.h"

enum { ESCAPE = 27, DELETE = 127, LONG_STEP = 10, PAN_TILES = 4 };

const char *const keys_help[] = {
    "space           play or pause",
    "r               play backwards",
    "left right , .  one round back or on",
    "[ ]             ten rounds back or on",
    "home end 0 $    the first or last round",
    "p n             the previous or next fill",
    "g               go to a round",
    "- +             slower or faster",
    "h j k l         pan; H J K L by a screen",
    "z               fit the whole board, or not",
    "tab shift-tab   follow a robot; escape stops",
    "q               quit",
    "",
    ".  blank        a  painted by seat a",
    "AA filled by a  @a robot of a   @@ rivals",
    NULL,
};

static void type_round(Watch *watch, int key) {
    if (key >= '0' && key <= '9') {
        if (watch->typed_round < MAX_ROUNDS) {
            watch->typed_round = max_int(watch->typed_round, 0) * 10 + (key - '0');
        }
    } else if (key == KEY_BACKSPACE || key == DELETE || key == '\b') {
        watch->typed_round = watch->typed_round < 10 ? NO_ROUND : watch->typed_round / 10;
    } else {
        watch->is_asking_round = false;
        if ((key == '\n' || key == KEY_ENTER) && watch->typed_round != NO_ROUND) {
            playback_jump(&watch->playback, watch->typed_round);
        }
    }
}

/* The round that a stepping key leads to, which may be past an end. False for other keys. */
static bool round_after_step(const Snapshots *snapshots, int key, int *round) {
    switch (key) {
    case KEY_LEFT:
    case ',':
        *round = snapshots->game.round - 1;
        return true;
    case KEY_RIGHT:
    case '.':
        *round = snapshots->game.round + 1;
        return true;
    case '[':
        *round = snapshots->game.round - LONG_STEP;
        return true;
    case ']':
        *round = snapshots->game.round + LONG_STEP;
        return true;
    case KEY_HOME:
    case '0':
        *round = 0;
        return true;
    case KEY_END:
    case '$':
        *round = snapshots->match->rounds;
        return true;
    default:
        return false;
    }
}

static void pan(Viewport *viewport, int key) {
    const struct {
        int key, east, south;
    } pans[] = {
        {'h', -PAN_TILES, 0},         {'l', PAN_TILES, 0},         {'k', 0, -PAN_TILES},
        {'j', 0, PAN_TILES},          {KEY_UP, 0, -PAN_TILES},     {KEY_DOWN, 0, PAN_TILES},
        {'H', -viewport->columns, 0}, {'L', viewport->columns, 0}, {'K', 0, -viewport->rows},
        {'J', 0, viewport->rows},
    };
    for (int i = 0; i < COUNT_OF(pans); i++) {
        if (pans[i].key == key) {
            viewport->left += pans[i].east;
            viewport->top += pans[i].south;
            viewport->followed = NO_ROBOT;
        }
    }
}

static void change_view(Watch *watch, int key) {
    Viewport *viewport = &watch->viewport;
    int robots = settings_all_robots(&watch->playback.snapshots.game.settings);
    if (key == 'z') {
        viewport->shows_all = !viewport->shows_all;
    } else if (key == '\t') {
        viewport->followed = (viewport->followed + 1) % robots;
    } else if (key == KEY_BTAB) {
        viewport->followed = (viewport->followed > 0 ? viewport->followed : robots) - 1;
    } else if (key == ESCAPE) {
        viewport->followed = NO_ROBOT;
    } else {
        pan(viewport, key);
    }
}

static void obey(Watch *watch, int key) {
    Playback *playback = &watch->playback;
    switch (key) {
    case ' ':
        playback_toggle(playback, playback->is_playing ? playback->direction : FORWARDS);
        break;
    case 'r':
        playback_toggle(playback, BACKWARDS);
        break;
    case '+':
    case '=':
        playback_speed_up(playback);
        break;
    case '-':
        playback_slow_down(playback);
        break;
    case 'n':
        watch->notice = playback_jump_to_fill(playback, FORWARDS) ? NULL : "no later fill";
        break;
    case 'p':
        watch->notice = playback_jump_to_fill(playback, BACKWARDS) ? NULL : "no earlier fill";
        break;
    case 'g':
        playback->is_playing = false;
        watch->is_asking_round = true;
        watch->typed_round = NO_ROUND;
        break;
    case '?':
        playback->is_playing = false;
        watch->shows_help = true;
        break;
    case 'q':
        watch->is_done = true;
        break;
    default:
        change_view(watch, key);
    }
}

void keys_press(Watch *watch, int key) {
    int round;
    watch->notice = NULL;
    if (watch->shows_help) {
        watch->shows_help = false;
    } else if (watch->is_asking_round) {
        type_round(watch, key);
    } else if (round_after_step(&watch->playback.snapshots, key, &round)) {
        playback_jump(&watch->playback, round);
    } else {
        obey(watch, key);
    }
}
