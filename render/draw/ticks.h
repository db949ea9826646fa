/* Round numbers for the ticks of an axis. */
#pragma once

/* The least of 1, 2, 5, 10, 20, 50 and so on that is not under `least`. */
static inline int ticks_step(double least) {
    static const int leads[] = {1, 2, 5};
    const int largest_power = 100000000;
    for (int power = 1; power < largest_power; power *= 10) {
        for (int i = 0; i < 3; i++) {
            if (leads[i] * power >= least) {
                return leads[i] * power;
            }
        }
    }
    return largest_power;
}

/* The least multiple of the step that is not under the value, which may be negative. */
static inline int ticks_first(int value, int step) {
    return value + (step - value % step) % step;
}
