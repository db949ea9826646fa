#include "record/referee/fault.h"

#include <string.h>

#include "common/array.h"

FaultKind fault_kind(const char *reason) {
    static const struct {
        const char *opening;
        FaultKind kind;
    } openings[] = {{"cannot start", FAULT_NO_START},   {"exited with", FAULT_EXIT},
                    {"was killed", FAULT_EXIT},         {"closed its standard output", FAULT_EXIT},
                    {"timed out", FAULT_TIMEOUT},       {"answered '", FAULT_BAD_ANSWER},
                    {"answers, but", FAULT_BAD_ANSWER}, {"printed a line", FAULT_BAD_ANSWER}};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        if (strncmp(reason, openings[i].opening, strlen(openings[i].opening)) == 0) {
            return openings[i].kind;
        }
    }
    return FAULT_OTHER;
}

bool fault_may_be_from_signal(const char *reason) {
    FaultKind kind = fault_kind(reason);
    return kind == FAULT_EXIT || kind == FAULT_BAD_ANSWER;
}

const char *fault_public_reason(const char *reason) {
    static const char *const phrases[] = {[FAULT_NO_START] = "could not start",
                                          [FAULT_EXIT] = "crashed or exited",
                                          [FAULT_TIMEOUT] = "ran out of time",
                                          [FAULT_BAD_ANSWER] = "gave a bad answer",
                                          [FAULT_OTHER] = "faulted"};
    return phrases[fault_kind(reason)];
}
