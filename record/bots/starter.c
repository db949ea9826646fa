/* A first bot for Rectangles: each robot draws a square, then moves on to draw another.
 *
 * Build it:   cc -g -o starter starter.c
 * Play it:    rect record match mine=cmd:./starter random
 * Debug it:   rect replay feed last --seat 0 > feed.txt; gdb --args ./starter feed.txt */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 1024, MAX_ROBOTS = 256, MAX_LINE = 65536 };
enum { SIDE = 4 }; /* moves along each side of a square */

typedef struct {
    int x, y;
    int to_x, to_y; /* the north-west corner of its next square */
    int drawn;      /* moves made around that square so far */
} Robot;

typedef struct {
    int size, seat, side, robot_count;
    Robot robots[MAX_ROBOTS];
    char board[MAX_SIZE][MAX_SIZE + 1]; /* board[y][x] */
    int row_count;
} Bot;

static void pick_corner(const Bot *bot, Robot *robot) {
    robot->to_x = rand() % (bot->size - bot->side);
    robot->to_y = rand() % (bot->size - bot->side);
    robot->drawn = 0;
}

static void place(Bot *bot) {
    for (int i = 0; i < bot->robot_count; i++) {
        printf("%s%d,%d", i > 0 ? " " : "", bot->robots[i].to_x, bot->robots[i].to_y);
    }
    putchar('\n');
}

static char choose_move(Bot *bot, int index) {
    Robot *robot = &bot->robots[index];
    /* A capital is a filled cell, and a square around those would score little. */
    if (robot->drawn == 4 * bot->side || isupper(bot->board[robot->to_y + 1][robot->to_x + 1])) {
        pick_corner(bot, robot);
        printf("note robot %d heads for %d,%d\n", index, robot->to_x, robot->to_y);
    }
    if (robot->drawn == 0 && robot->x != robot->to_x) {
        return robot->x < robot->to_x ? 'E' : 'W';
    }
    if (robot->drawn == 0 && robot->y != robot->to_y) {
        return robot->y < robot->to_y ? 'S' : 'N';
    }
    return "ESWN"[robot->drawn++ / bot->side];
}

static void move(Bot *bot) {
    char moves[MAX_ROBOTS + 1] = {0};
    for (int i = 0; i < bot->robot_count; i++) {
        moves[i] = choose_move(bot, i);
    }
    puts(moves);
}

static long long read_setting(const char *line, const char *key) {
    const char *found = strstr(line, key);
    return found ? strtoll(found + strlen(key), NULL, 10) : 0;
}

static void read_game(Bot *bot, const char *line) {
    bot->size = (int)read_setting(line, " size=");
    bot->seat = (int)read_setting(line, " you=");
    bot->robot_count = (int)read_setting(line, " robots=");
    bot->side = bot->size > SIDE ? SIDE : bot->size - 1;
    srand((unsigned)read_setting(line, " seed=")); /* so that a match can be played again */
    for (int i = 0; i < bot->robot_count; i++) {
        pick_corner(bot, &bot->robots[i]);
    }
}

/* Reads "SEAT x,y x,y ...". This bot minds only its own robots. */
static void read_robots(Bot *bot, char *text) {
    if (strtol(text, &text, 10) != bot->seat) {
        return;
    }
    for (int i = 0; i < bot->robot_count; i++) {
        bot->robots[i].x = (int)strtol(text, &text, 10);
        bot->robots[i].y = (int)strtol(text + 1, &text, 10);
    }
}

static void take_line(Bot *bot, char *line) {
    char keyword[16] = "";
    sscanf(line, "%15s", keyword);
    char *rest = line + strlen(keyword);
    if (strcmp(keyword, "game") == 0) {
        read_game(bot, rest);
    } else if (strcmp(keyword, "place") == 0) {
        place(bot);
    } else if (strcmp(keyword, "round") == 0) {
        bot->row_count = 0;
    } else if (strcmp(keyword, "robots") == 0) {
        read_robots(bot, rest);
    } else if (strcmp(keyword, "row") == 0) {
        sscanf(rest, "%1024s", bot->board[bot->row_count++]);
    } else if (strcmp(keyword, "go") == 0) {
        move(bot);
    }
}

int main(int argc, char **argv) {
    FILE *input = argc > 1 ? fopen(argv[1], "r") : stdin;
    if (!input) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    static Bot bot;
    static char line[MAX_LINE];
    while (fgets(line, sizeof line, input)) {
        take_line(&bot, line);
        fflush(stdout); /* or an answer would sit in this program's buffer */
    }
    fclose(input);
    return EXIT_SUCCESS;
}
