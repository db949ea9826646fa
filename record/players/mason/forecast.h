/* The rectangles that an opponent will close if its robots keep straight on. */
#pragma once

#include "record/players/mason/rivals.h"
#include "record/players/parts/filled_counts.h"

enum { NEVER = UINT8_MAX };

typedef struct {
    uint8_t *rounds; /* by cell: until it is in the seat's colour, or NEVER */
    int size;
} Forecast;

void forecast_init(Forecast *forecast, Team *team);
void forecast_make(Forecast *forecast, const Rivals *rivals, const Game *game, int seat);

/* The caller may set a cell to NEVER, to see what is left if that cell is cut. */
static inline uint8_t *forecast_at(const Forecast *forecast, Point cell) {
    return &forecast->rounds[cell.y * forecast->size + cell.x];
}

/* Finds the outline that is worth most, among those with long sides. False if there is none. */
bool forecast_best(const Forecast *forecast, const FilledCounts *filled, Box *outline);
/* The rounds until the outline closes. */
int forecast_closing(const Forecast *forecast, Box outline);
