/* A bot's clock. */
#pragma once

enum { DEFAULT_START_MS = 10000, DEFAULT_MOVE_MS = 1000 };

/* How long a bot may take, in milliseconds, or NO_LIMIT. */
typedef struct {
    int start_ms; /* to start up and give its first answer */
    int move_ms;  /* for each later answer */
} TimeLimits;
