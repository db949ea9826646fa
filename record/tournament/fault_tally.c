#include "record/tournament/fault_tally.h"

#include "record/referee/bot_logger.h"
#include "record/referee/fault.h"

Error fault_describe(const Seat *seat) {
    Error reason;
    error_set(&reason, STATUS_FAILED, "%s", seat->fault);
    bot_log_quote_errors(&seat->log, &reason);
    return reason;
}

bool fault_tally_add(FaultTally *tally, const Match *match, int seat, Error *err) {
    const Seat *record = &match->seats[seat];
    int number = 0;
    if (!record->fault && record->log.killed_after_ms == 0) {
        return true;
    }
    if (!name_index_add(&tally->names, record->player, &number, err)) {
        return false;
    }
    if ((size_t)number == tally->bots.count && !ARRAY_PUSH(&tally->bots, (BotFaults){0})) {
        return FAIL_MEMORY(err);
    }
    BotFaults *bot = &tally->bots.items[number];
    if (!record->fault) {
        bot->killed_at_end++;
        return true;
    }
    bot->unplaced += seat_is_unplaced(record);
    bot->exits += !seat_is_unplaced(record) && fault_kind(record->fault) == FAULT_EXIT;
    if (bot->faults++ == 0) {
        bot->slot = match->scheduled.slot;
        bot->round = record->fault_round;
        bot->reason = fault_describe(record);
    }
    return true;
}

const BotFaults *fault_tally_find(const FaultTally *tally, const char *name) {
    int number = name_index_find(&tally->names, name);
    return number == NAME_NOT_FOUND ? NULL : &tally->bots.items[number];
}

void fault_tally_destroy(FaultTally *tally) {
    name_index_destroy(&tally->names);
    ARRAY_DESTROY(&tally->bots);
}
