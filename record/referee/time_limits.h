/* A bot's clock, and the cores that it shares. */
#pragma once

enum { DEFAULT_START_MS = 10000, DEFAULT_MOVE_MS = 1000, DEFAULT_END_MS = 1000 };

/* Times are in milliseconds. Zeroed, it limits nothing but the wait for a bot to exit. */
typedef struct {
    int start_ms; /* to start up and give its first answer, or NO_LIMIT */
    int move_ms;  /* for each later answer, or NO_LIMIT */
    int bank_ms;  /* by how much it may overrun those two in a whole match */
    int end_ms;   /* to exit after the match; 0 for DEFAULT_END_MS */

    int cores; /* under a move limit, no more bots of a match think at once; 0 if unknown */
    int crowd; /* how many bots may think at once in all matches together; 0 if unknown */
} TimeLimits;
