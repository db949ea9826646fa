#include "replay/watch/screen.h"

#include <inttypes.h>
#include <string.h>

#include "common/cli/console.h"
#include "common/escape.h"
#include "common/number.h"
#include "common/text.h"
#include "replay/watch/keys.h"
#include "replay/watch/terminal.h"

enum {
    TILE_WIDTH = 2,
    AXIS_WIDTH = 5, /* of the row numbers and a space */
    AXIS_STEP = 5,  /* tiles between numbers */
    SCORE_WIDTH = 7,
    MAX_NAME_WIDTH = 24,
    FOLLOWING_MARGIN = 4 /* a followed robot stays this fraction of the view from its edge */
};

bool screen_start_colors(int seats) {
    /* Near to the colours that the seats have in figures. */
    static const short rich[MAX_SEATS] = {32,  178, 36, 125, 74, 166, 61, 175,
                                          142, 244, 73, 133, 28, 186, 94, 103};
    static const short basic[] = {COLOR_BLUE,    COLOR_YELLOW, COLOR_GREEN,
                                  COLOR_MAGENTA, COLOR_CYAN,   COLOR_RED};
    if (!console_has_color(stdout) || !has_colors() || start_color() == ERR) {
        return false;
    }
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (int seat = 0; seat < seats; seat++) {
        short color = COLORS == 256 ? rich[seat] : basic[seat % COUNT_OF(basic)];
        init_pair((short)(seat + 1), color, background);
    }
    return true;
}

static attr_t seat_look(const Watch *watch, int seat) {
    return watch->has_color ? COLOR_PAIR(seat + 1) : A_NORMAL;
}

/* Writes safe text at the cursor, up to the first character that would pass `width` columns. */
static void add_within(const char *text, int width) {
    while (*text) {
        char character[sizeof(int32_t) + 1] = {0};
        const char *start = text;
        text_next(&text);
        memcpy(character, start, (size_t)(text - start));
        width -= text_width(character);
        if (width < 0) {
            return;
        }
        bool is_printable = MB_CUR_MAX > 1 || !character[1];
        addstr(is_printable ? character : "?");
    }
}

/* Writes any text, cut off at the window's edge or after `width` columns. */
PRINTF_LIKE(5)
static void put(int row, int column, int width, attr_t look, const char *format, ...) {
    Buffer raw = {0};
    Buffer safe = {0};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&raw, format, values);
    va_end(values);
    escape_terminal(&safe, buffer_text(&raw));
    if (move(row, column) == OK) {
        attrset(look);
        add_within(buffer_text(&safe), min_int(width, COLS - column));
    }
    buffer_destroy(&raw);
    buffer_destroy(&safe);
}

static void draw_heading(const Watch *watch) {
    const Playback *playback = &watch->playback;
    const Match *match = playback->snapshots.match;
    int round = playback->snapshots.game.round;
    const char *state = playback->direction == FORWARDS ? "playing" : "rewinding";
    if (!playback->is_playing) {
        state = round == match->rounds ? ending_name(match->ending) : "paused";
    }
    put(0, 0, COLS, A_BOLD, "match %" PRId64 ", round %d of %d (%s), %d a second", match->id, round,
        match->rounds, state, playback->speed);
}

/* As many seats to a line as fit, in at most a quarter of the window. Returns the next row. */
static int draw_scores(const Watch *watch, int row) {
    const Match *match = watch->playback.snapshots.match;
    int seats = match->settings.seats;
    int name_width = 0;
    for (int seat = 0; seat < seats; seat++) {
        name_width = clamp_int(text_width(match->seats[seat].player), name_width, MAX_NAME_WIDTH);
    }
    int frame_width = TILE_WIDTH + 1 + SCORE_WIDTH + 2;
    int fewest_across = (seats - 1) / max_int(1, LINES / 4) + 1;
    int across = max_int(fewest_across, COLS / (name_width + frame_width));
    name_width = clamp_int(COLS / across - frame_width, 0, name_width);

    for (int seat = 0; seat < seats; seat++) {
        int y = row + seat / across;
        int x = seat % across * (name_width + frame_width);
        put(y, x, COLS, seat_look(watch, seat) | A_REVERSE, " %c", seat_letter(seat));
        put(y, x + TILE_WIDTH + 1, name_width, seat_look(watch, seat), "%s",
            match->seats[seat].player);
        put(y, getcurx(stdscr) + 1, COLS, A_BOLD, "%d",
            watch->playback.snapshots.game.scores[seat]);
    }
    return row + (seats - 1) / across + 1;
}

/* Moves the start of a view `length` long as little as keeps `place` well inside it. */
static int keep_in_view(int start, int length, int place) {
    int margin = length / FOLLOWING_MARGIN;
    return clamp_int(start, place + margin - length + 1, place - margin);
}

static void fit_viewport(Viewport *viewport, const Game *game, int columns, int rows) {
    int size = game->settings.size;
    viewport->scale = viewport->shows_all ? (size - 1) / min_int(columns, rows) + 1 : 1;
    int tiles = (size - 1) / viewport->scale + 1;
    viewport->columns = min_int(columns, tiles);
    viewport->rows = min_int(rows, tiles);
    if (viewport->followed != NO_ROBOT) {
        Point robot = game->robots[viewport->followed];
        viewport->left = keep_in_view(viewport->left, viewport->columns, robot.x);
        viewport->top = keep_in_view(viewport->top, viewport->rows, robot.y);
    }
    viewport->left = clamp_int(viewport->left, 0, tiles - viewport->columns);
    viewport->top = clamp_int(viewport->top, 0, tiles - viewport->rows);
}

static void put_tile(int row, int tile, attr_t look, char first, char second) {
    attrset(look);
    mvaddch(row, AXIS_WIDTH + tile * TILE_WIDTH, (chtype)first);
    addch((chtype)second);
}

static void draw_axes(const Viewport *viewport, int top_row) {
    for (int tile = 0; tile < viewport->columns; tile++) {
        if ((viewport->left + tile) % AXIS_STEP == 0) {
            put(top_row - 1, AXIS_WIDTH + tile * TILE_WIDTH, COLS, A_DIM, "%d",
                viewport->left + tile * viewport->scale);
        }
    }
    for (int tile = 0; tile < viewport->rows; tile++) {
        if ((viewport->top + tile) % AXIS_STEP == 0) {
            put(top_row + tile, 0, COLS, A_DIM, "%*d", AXIS_WIDTH - 1,
                viewport->top + tile * viewport->scale);
        }
    }
}

/* A tile of several cells shows the one in its middle. */
static void draw_cells(const Watch *watch, int top_row) {
    const Viewport *viewport = &watch->viewport;
    const Game *game = &watch->playback.snapshots.game;
    int scale = viewport->scale;
    int last = game->settings.size - 1;
    for (int row = 0; row < viewport->rows; row++) {
        for (int tile = 0; tile < viewport->columns; tile++) {
            Cell cell = game_cell(game, min_int(last, viewport->left + tile * scale + scale / 2),
                                  min_int(last, viewport->top + row * scale + scale / 2));
            char letter = cell_letter(cell);
            attr_t look = cell == CELL_BLANK ? A_DIM : seat_look(watch, cell_owner(cell));
            if (cell_is_filled(cell)) {
                put_tile(top_row + row, tile, watch->has_color ? look | A_REVERSE : look, letter,
                         letter);
            } else {
                put_tile(top_row + row, tile, look, letter, ' ');
            }
        }
    }
}

static void draw_robots(const Watch *watch, int top_row) {
    const Viewport *viewport = &watch->viewport;
    const Game *game = &watch->playback.snapshots.game;
    for (int i = 0; i < settings_all_robots(&game->settings); i++) {
        int tile = (game->robots[i].x - viewport->left) / viewport->scale;
        int row = (game->robots[i].y - viewport->top) / viewport->scale;
        if (tile < 0 || tile >= viewport->columns || row < 0 || row >= viewport->rows) {
            continue;
        }
        char letter = seat_letter(i / game->settings.robots);
        int column = AXIS_WIDTH + tile * TILE_WIDTH;
        bool has_rival = (mvinch(top_row + row, column) & A_CHARTEXT) == '@' &&
                         (char)(mvinch(top_row + row, column + 1) & A_CHARTEXT) != letter;
        attr_t look = A_REVERSE | A_BOLD | (i == viewport->followed ? A_UNDERLINE : A_NORMAL);
        put_tile(top_row + row, tile, look, '@', (char)(has_rival ? '@' : letter));
    }
}

static void draw_footer(const Watch *watch) {
    const Viewport *viewport = &watch->viewport;
    const Game *game = &watch->playback.snapshots.game;
    int row = LINES - 1;
    if (watch->is_asking_round) {
        put(row, 0, COLS, A_BOLD, "go to round (0-%d): ", watch->playback.snapshots.match->rounds);
        if (watch->typed_round != NO_ROUND) {
            put(row, getcurx(stdscr), COLS, A_NORMAL, "%d", watch->typed_round);
        }
    } else if (watch->notice) {
        put(row, 0, COLS, A_BOLD, "%s", watch->notice);
    } else if (viewport->followed != NO_ROBOT) {
        Point at = game->robots[viewport->followed];
        put(row, 0, COLS, A_NORMAL, "following %c%d at %d,%d",
            seat_letter(viewport->followed / game->settings.robots),
            viewport->followed % game->settings.robots, at.x, at.y);
    } else if (viewport->scale > 1) {
        put(row, 0, COLS, A_DIM, "? keys  q quit  z full size (now 1 in %d)", viewport->scale);
    } else {
        bool is_cut = min_int(viewport->columns, viewport->rows) < game->settings.size;
        put(row, 0, COLS, A_DIM, "? keys  q quit  space play  , . step  n fill  g round%s",
            is_cut ? "  hjkl pan  z fit" : "");
    }
}

static void draw_match(Watch *watch) {
    draw_heading(watch);
    int top_row = draw_scores(watch, 1) + 1;
    int columns = (COLS - AXIS_WIDTH) / TILE_WIDTH;
    int rows = LINES - top_row - 1;
    if (columns > 0 && rows > 0) {
        fit_viewport(&watch->viewport, &watch->playback.snapshots.game, columns, rows);
        draw_axes(&watch->viewport, top_row);
        draw_cells(watch, top_row);
        draw_robots(watch, top_row);
        draw_footer(watch);
    }
}

void screen_draw(Watch *watch) {
    erase();
    if (watch->shows_help) {
        for (int line = 0; keys_help[line]; line++) {
            put(line, 0, COLS, A_NORMAL, "%s", keys_help[line]);
        }
        put(LINES - 1, 0, COLS, A_DIM, "press any key");
    } else {
        draw_match(watch);
    }
    refresh();
}
