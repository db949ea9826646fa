/* What the page's scripts know of the match: one JSON object. It is private to the page.
 *
 *     size, rounds, robots   robots is the number a seat; elsewhere a robot is given by its index
 *     openingRound           the round shown when the address names none
 *     actionEnd              the round after which little happens to the scores
 *     kinds                  the names of the kinds of episode
 *     seats                  letter, name, dashes, marker (an SVG path of radius 1), scores and
 *                            notes (both lists of [round, value]), and hasDroppedNotes
 *     marks                  for each statement and each reason, the robots and the areas that it
 *                            speaks of; an area is [left, top, right, bottom], inclusive
 *     chances                null, or seat, lastChance and trials (round, playouts, wins and
 *                            meanMargin)
 *     leads                  round, seat, score
 *     episodes               kind, robot, target (or -1), first, last, paintedOver, pointsTaken
 *     starts                 [x, y] for each robot
 *     steps, changes         see round_deltas.h
 */
#pragma once

#include "render/report/content.h"

/* Appends the object, compressed by zlib and then in base 64, so that none of it can be markup. */
bool report_data_pack(const Report *report, Buffer *out, Error *err);
