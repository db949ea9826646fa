/* A bot for the probe to find out, with its settings as arguments: subject KEY=VALUE...
 * It speaks the protocol and uses nothing of the project's. subjects.py lists the settings. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/probe/subject.h"

World world;

static char **arguments;

static const char *look_up(const char *key) {
    size_t length = strlen(key);
    for (char **word = arguments; *word; word++) {
        if (strncmp(*word, key, length) == 0 && (*word)[length] == '=') {
            return *word + length + 1;
        }
    }
    return "";
}

typedef struct {
    const char *key, *value;
} KnownSetting;

/* Keys are literals, and asked for in every move, so each is looked up once. */
const char *setting(const char *key) {
    static KnownSetting known[256];
    size_t slot = (uintptr_t)key % 256;
    if (known[slot].key != key) {
        known[slot].key = key;
        known[slot].value = look_up(key);
    }
    return known[slot].value;
}

bool setting_is(const char *key, const char *value) {
    return strcmp(setting(key), value) == 0;
}

int number(const char *key, int fallback) {
    return *setting(key) ? (int)strtol(setting(key), NULL, 10) : fallback;
}

int draw(int bound) {
    return (int)(random() % bound);
}

static long game_value(const char *line, const char *key) {
    return strtol(strstr(line, key) + strlen(key), NULL, 10);
}

static void read_game(const char *line) {
    world.size = (int)game_value(line, " size=");
    world.robots = (int)game_value(line, " robots=");
    world.seat = (int)game_value(line, " you=");
    if (world.size > MAX_BOARD || world.robots > MAX_TEAM) {
        exit(EXIT_FAILURE);
    }
    unsigned seed = setting_is("dice", "fixed") ? 1 : (unsigned)game_value(line, " seed=");
    /* Dice that the referee cannot repeat, and yet a test can: a twin gets other numbers. */
    world.has_loose_dice = setting_is("dice", "loose");
    srandom(seed);
}

static void read_robots(char *text) {
    bool is_own = strtol(text, &text, 10) == world.seat;
    for (int i = 0; i < world.robots; i++) {
        Spot *spot = is_own ? &world.own[i] : &world.theirs[i];
        int x = (int)strtol(text, &text, 10);
        int y = (int)strtol(text + 1, &text, 10);
        if (!is_own) {
            world.before[i] = *spot;
        }
        *spot = (Spot){x, y};
        if (!is_own && world.has_loose_dice) {
            srandom((unsigned)(random() + x * MAX_BOARD + y));
        }
    }
}

static void place(void) {
    if (setting_is("fault", "start")) {
        exit(3);
    }
    Spot spot = {0, 0};
    for (int i = 0; i < world.robots; i++) {
        if (i % number("together", 1) == 0) {
            spot.x = draw(world.size);
            spot.y = draw(world.size);
        }
        printf("%d,%d ", spot.x, spot.y);
    }
    putchar('\n');
}

static void fault_if_due(void) {
    bool is_touched = false;
    for (int i = 0; i < world.robots; i++) {
        is_touched = is_touched || apart(world.own[i], world.theirs[nearest_to(world.own[i])]) <= 1;
    }
    if ((setting_is("fault", "touch") && is_touched) || world.round == number("crash", -1)) {
        exit(3);
    }
}

int main(int argc, char **argv) {
    (void)argc;
    arguments = argv + 1;
    char line[4096];
    int row = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "row ", 4) == 0) {
            memcpy(world.board[row++], line + 4, (size_t)world.size);
        } else if (strncmp(line, "game ", 5) == 0) {
            read_game(line);
        } else if (strncmp(line, "round ", 6) == 0) {
            world.round = (int)strtol(line + 6, NULL, 10);
            row = 0;
        } else if (strncmp(line, "scores ", 7) == 0) {
            char *rest = NULL;
            long first = strtol(line + 7, &rest, 10);
            world.lead = (int)(first - strtol(rest, NULL, 10)) * (world.seat == 0 ? 1 : -1);
        } else if (strncmp(line, "robots ", 7) == 0) {
            read_robots(line + 7);
        } else if (strcmp(line, "place\n") == 0) {
            place();
            fflush(stdout);
        } else if (strcmp(line, "go\n") == 0) {
            char moves[MAX_TEAM + 1] = {0};
            fault_if_due();
            choose_moves(moves);
            puts(moves);
            fflush(stdout);
        }
    }
    return 0;
}
