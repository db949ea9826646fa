/* Turns what a file states into a match, by playing it. */
#pragma once

#include "schema/formats/reader.h"

/* Reads and plays the file's next match. A stated result, ending or limit that the replay
 * contradicts is a failure that names its line. Destroy the match whatever this returns. */
bool import_next_match(Reader *reader, Match *match, Error *err);
