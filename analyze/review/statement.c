#include "analyze/review/statement.h"

const char *statement_kind_name(StatementKind kind) {
    static const char *const names[STATEMENT_KIND_COUNT] = {
        "branch",    "rectangle",  "steal",  "lead",  "cut",         "chase",      "reaction",
        "team-halt", "standstill", "prowl",  "waste", "last-chance", "settled",    "fault",
        "note",      "ending",     "phases", "time",  "margin",      "experiment", "evidence"};
    return names[kind];
}

Section statement_section(StatementKind kind) {
    return kind == STATEMENT_PHASES || kind == STATEMENT_TIME ? SECTION_SEATS
           : kind == STATEMENT_EVIDENCE                       ? SECTION_EVIDENCE
           : kind == STATEMENT_MARGIN                         ? SECTION_MARGIN
           : kind == STATEMENT_EXPERIMENT                     ? SECTION_EXPERIMENTS
                                                              : SECTION_EVENTS;
}

const char *section_title(Section section) {
    static const char *const titles[SECTION_COUNT] = {
        "Evidence", "Seats", "Where the margin came from", "Round by round", "Experiments"};
    return titles[section];
}
