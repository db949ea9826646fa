/* Holds a tournament or a sweep: checks it against the database, tries the bots, plays what is
 * missing and says how it went. */
#pragma once

#include "record/commands/tournament_request.h"

bool request_run(Request *request, const Args *args, Error *err);
