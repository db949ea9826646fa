/* What a bot is sent. */
#include <inttypes.h>

#include "replay/protocol/protocol.h"

static const char row_prefix[] = "row ";

enum { ROW_PREFIX_LENGTH = sizeof row_prefix - 1, MAX_DIGITS = 10 };

/* A round holds two numbers a robot, for which printf would cost as much as the pipes do. */
static char *spell_number(char *out, char separator, int number) {
    *out++ = separator;
    int length = 1;
    for (int rest = number / 10; rest > 0; rest /= 10) {
        length++;
    }
    for (int i = length - 1; i >= 0; i--, number /= 10) {
        out[i] = (char)('0' + number % 10);
    }
    return out + length;
}

static void write_numbers(Buffer *out, const char *keyword, const int *numbers, int count) {
    char line[MAX_SEATS * (1 + MAX_DIGITS) + 1];
    char *end = line;
    for (int i = 0; i < count; i++) {
        end = spell_number(end, ' ', numbers[i]);
    }
    *end++ = '\n';
    buffer_add(out, keyword);
    buffer_append(out, line, (size_t)(end - line));
}

static void write_robots(Buffer *out, const Game *game, int seat) {
    char line[(1 + 2 * MAX_ROBOTS) * (1 + MAX_DIGITS) + 1];
    char *end = spell_number(line, ' ', seat);
    const Point *team = game_team(game, seat);
    for (int robot = 0; robot < game->settings.robots; robot++) {
        end = spell_number(end, ' ', team[robot].x);
        end = spell_number(end, ',', team[robot].y);
    }
    *end++ = '\n';
    buffer_add(out, "robots");
    buffer_append(out, line, (size_t)(end - line));
}

static void spell_board(Buffer *rows, const Game *game) {
    buffer_clear(rows);
    for (int y = 0; y < game->settings.size; y++) {
        char letters[MAX_SIZE];
        game_spell_row(game, y, letters);
        buffer_add(rows, row_prefix);
        buffer_append(rows, letters, (size_t)game->settings.size);
        buffer_add_char(rows, '\n');
    }
}

static void spell_changes(Buffer *rows, const Game *game) {
    int line_length = ROW_PREFIX_LENGTH + game->settings.size + 1;
    for (int i = 0; i < game->change_count; i++) {
        const CellChange *change = &game->changes[i];
        rows->bytes[change->at.y * line_length + ROW_PREFIX_LENGTH + change->at.x] =
            cell_letter(change->after);
    }
}

void board_text_destroy(BoardText *board) {
    buffer_destroy(&board->rows);
}

void protocol_write_greeting(Buffer *out, const Settings *settings, int seat) {
    buffer_printf(out, "rectangles %d\n", PROTOCOL_VERSION);
    buffer_printf(out, "game size=%d seats=%d robots=%d you=%d rules=%d", settings->size,
                  settings->seats, settings->robots, seat, settings->rules);
    buffer_printf(out, " stall=%d max-rounds=%d seed=%" PRId64 "\n", settings->stall,
                  settings->max_rounds, settings_seat_seed(settings, seat));
}

void protocol_write_place(Buffer *out) {
    buffer_add(out, "place\n");
}

void time_bank_charge(TimeBank *bank, int limit_ms, uint32_t thinking) {
    int64_t overrun = thinking - limit_ms * INT64_C(1000);
    if (limit_ms != NO_LIMIT && overrun > 0) {
        bank->left -= overrun < bank->left ? overrun : bank->left;
    }
}

void protocol_write_bank(Buffer *out, TimeBank bank) {
    buffer_printf(out, "bank %" PRId64 "\n", bank.left / 1000);
}

void protocol_write_round(Buffer *out, BoardText *board, const Game *game) {
    if (board->rows.length > 0 && !board->rows.failed && board->round == game->round - 1) {
        spell_changes(&board->rows, game);
    } else {
        spell_board(&board->rows, game);
    }
    board->round = game->round;

    int next_round = game->round + 1;
    write_numbers(out, "round", &next_round, 1);
    write_numbers(out, "scores", game->scores, game->settings.seats);
    for (int seat = 0; seat < game->settings.seats; seat++) {
        write_robots(out, game, seat);
    }
    buffer_append(out, buffer_text(&board->rows), board->rows.length);
    buffer_add(out, "go\n");
    out->failed |= board->rows.failed;
}

void protocol_write_end(Buffer *out, const Game *game) {
    write_numbers(out, "end", game->scores, game->settings.seats);
}
