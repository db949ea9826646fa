#include <inttypes.h>
#include <stdio.h>

#include "common/cli/command.h"
#include "common/cli/console.h"
#include "common/json_text.h"
#include "common/number.h"
#include "common/text.h"
#include "replay/commands/match_arguments.h"
#include "replay/protocol/protocol.h"
#include "schema/match/seat_choice.h"

enum { FORMAT_TEXT, FORMAT_JSON };

static const double microseconds_per_ms = 1000;

static const Option options[] = {
    {"seat", "S", "the seat, as " SEAT_HELP " (required)", 0},
    {"rounds", "A-B", "only these rounds; 0 is the placement (default: all)", 0},
    {"format", "text|json", "how to print it (default: text)", 0},
    {0},
};

/* Goes through the chosen rounds in which the bot answered or made a note. */
typedef struct {
    const Seat *seat;
    int next_round, last_round;
    size_t next_note;

    int round;
    const uint32_t *thinking; /* NULL if it gave no answer */
    const char *notes;        /* NULL if it made none */
} Entries;

static bool entries_next(Entries *entries) {
    const BotLog *log = &entries->seat->log;
    while (entries->next_round <= entries->last_round) {
        int round = entries->round = entries->next_round++;
        int answer = round - seat_first_answer(entries->seat);
        bool has_answer = answer >= 0 && (size_t)answer < log->thinking.count;
        entries->thinking = has_answer ? &log->thinking.items[answer] : NULL;
        entries->notes = NULL;
        for (; entries->next_note < log->notes.count; entries->next_note++) {
            const Note *note = &log->notes.items[entries->next_note];
            if (note->round > round) {
                break;
            }
            entries->notes = note->round == round ? note->text : NULL;
        }
        if (entries->thinking || entries->notes) {
            return true;
        }
    }
    return false;
}

static void print_summary(const Match *match, int index) {
    const Seat *seat = &match->seats[index];
    const BotLog *log = &seat->log;
    console_line(stdout, "match %" PRId64 ", seat %c: %s", match->id, seat_letter(index),
                 seat->player);
    if (log->thinking.count == 0) {
        bool is_repeat = match->parent && definition_is_bot(seat->definition) &&
                         seat->joined_after != match->branch_round;
        if (is_repeat) {
            printf("it repeats its moves from match %" PRId64 "; see the log there\n",
                   match->parent);
        } else {
            puts(definition_is_bot(seat->definition) ? "no answers" : "no bot played this seat");
        }
        return;
    }
    printf("%zu answer%s: the first in %.3f ms, with start-up", log->thinking.count,
           plural((int64_t)log->thinking.count), log->thinking.items[0] / microseconds_per_ms);
    double total = 0;
    size_t slowest = 1;
    for (size_t i = 1; i < log->thinking.count; i++) {
        total += log->thinking.items[i];
        slowest = log->thinking.items[i] > log->thinking.items[slowest] ? i : slowest;
    }
    if (log->thinking.count > 1) {
        printf("; then mean %.3f ms, slowest %.3f ms in round %d",
               total / (double)(log->thinking.count - 1) / microseconds_per_ms,
               log->thinking.items[slowest] / microseconds_per_ms,
               seat_first_answer(seat) + (int)slowest);
    }
    putchar('\n');
}

/* Indents every line but the first, which goes on from what is already printed. */
static void print_lines(const char *text, int indent) {
    do {
        int length = (int)strcspn(text, "\n");
        console_line(stdout, "%.*s", length, text);
        text += length + (text[length] == '\n');
        printf("%*s", *text ? indent : 0, "");
    } while (*text);
}

static void print_entries(Entries entries) {
    for (bool is_first = true; entries_next(&entries); is_first = false) {
        if (is_first) {
            printf("\n%7s %10s  %s\n", "round", "ms", "notes");
        }
        int column = printf("%7d ", entries.round);
        column += entries.thinking ? printf("%10.3f", *entries.thinking / microseconds_per_ms)
                                   : printf("%10s", "-");
        column += printf("%s", entries.notes ? "  " : "");
        print_lines(entries.notes ? entries.notes : "", column);
    }
}

static void print_text(const Match *match, int index, Entries entries) {
    const Seat *seat = &match->seats[index];
    const BotLog *log = &seat->log;
    print_summary(match, index);
    print_entries(entries);
    if (log->dropped_note_bytes > 0) {
        printf("[%" PRId64 " later bytes of notes were dropped]\n", log->dropped_note_bytes);
    }
    if (seat->fault) {
        putchar('\n');
        console_line(stdout, "fault in round %d: %s", seat->fault_round, seat->fault);
    }
    if (log->standard_error.length > 0) {
        puts("\nstandard error:");
        if (log->dropped_error_bytes > 0) {
            printf("[%" PRId64 " earlier bytes were dropped]\n", log->dropped_error_bytes);
        }
        print_lines(log->standard_error.bytes, 0);
    }
    if (log->killed_after_ms > 0) {
        printf("\nkilled %d ms after the end of the match, still running; --end-time gives it "
               "longer\n",
               log->killed_after_ms);
    }
}

/* One at a time, as there may be a million. */
static void add_json_entries(Buffer *out, Entries entries) {
    enum { MAX_TIME_DIGITS = 10 }; /* of 32 bits of microseconds */
    for (bool is_first = true; entries_next(&entries); is_first = false) {
        json_t *thinking =
            entries.thinking ? json_real(*entries.thinking / microseconds_per_ms) : json_null();
        json_t *entry = json_pack("{si so so}", "round", entries.round, "thinking_ms", thinking,
                                  "notes", json_text_or_null(entries.notes ? entries.notes : ""));
        buffer_add(out, is_first ? "" : ",");
        json_append_new(out, entry, JSON_REAL_PRECISION(MAX_TIME_DIGITS));
    }
}

static bool print_json(const Match *match, int index, Entries entries, Error *err) {
    const Seat *seat = &match->seats[index];
    const BotLog *log = &seat->log;
    json_t *before = json_pack("{sI si so}", "match", (json_int_t)match->id, "seat", index,
                               "player", json_text_or_null(seat->player));
    json_t *after = json_pack("{so so so sI sI so}", "fault_round",
                              seat->fault ? json_integer(seat->fault_round) : json_null(), "fault",
                              json_text_or_null(seat->fault), "standard_error",
                              json_text_or_null(buffer_text(&log->standard_error)),
                              "dropped_note_bytes", (json_int_t)log->dropped_note_bytes,
                              "dropped_error_bytes", (json_int_t)log->dropped_error_bytes,
                              "killed_after_ms", json_integer_or_null(log->killed_after_ms, 0));
    Buffer out = {0};
    buffer_add(&out, "{");
    json_append_new(&out, before, JSON_EMBED);
    buffer_add(&out, ",\"rounds\":[");
    add_json_entries(&out, entries);
    buffer_add(&out, "],");
    json_append_new(&out, after, JSON_EMBED);
    buffer_add(&out, "}\n");
    bool ok = !out.failed || FAIL_MEMORY(err);
    if (ok) {
        console_data(&out);
    }
    buffer_destroy(&out);
    return ok;
}

/* A NUL would end the text early, and a tab would be spelled out as a control code. */
static void blank_out(Buffer *bytes, bool with_tabs) {
    for (size_t i = 0; i < bytes->length; i++) {
        if (bytes->bytes[i] == '\0' || (with_tabs && bytes->bytes[i] == '\t')) {
            bytes->bytes[i] = ' ';
        }
    }
}

static bool run(const Args *args, Error *err) {
    int first = 0;
    int last = MAX_ROUNDS + 1;
    int format = FORMAT_TEXT;
    int seat = 0;
    Match match = {0};
    bool ok = (args_has(args, "seat") || FAIL_USAGE(err, "--seat must say whose log to print")) &&
              args_range(args, "rounds", &first, &last, err) &&
              args_choice(args, "format", &format, err) &&
              selection_load_one(args, args->words[0], LOAD_LOGS, &match, err) &&
              seat_parse(args_text(args, "seat"), &match, &seat, err) &&
              match_check_round(&match, first, err);
    if (ok) {
        /* An interrupted match may hold notes on the round after its last. */
        Entries entries = {.seat = &match.seats[seat],
                           .next_round = first,
                           .last_round = min_int(last, match.rounds + 1)};
        blank_out(&match.seats[seat].log.standard_error, format == FORMAT_TEXT);
        if (format == FORMAT_JSON) {
            ok = print_json(&match, seat, entries, err);
        } else {
            print_text(&match, seat, entries);
        }
    }
    match_destroy(&match);
    return ok;
}

const Command log_command = {
    .name = "log",
    .arguments = "MATCH",
    .min_words = 1,
    .max_words = 1,
    .summary = "Print a bot's notes, thinking times, fault and standard error",
    .description = "A seat keeps its first 1 MiB of notes and its last 64 KiB of standard error; "
                   "what was dropped is marked.\n" MATCH_HELP,
    .example = "rect replay log last --seat 0 --rounds 0-5",
    .options = OPTION_TABLES(options),
    .run = run,
};
