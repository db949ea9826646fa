#include "replay/commands/match_arguments.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/cli/console_observer.h"
#include "common/number.h"

const Option selection_options[] = {
    {"tournament", "NAME", "only the matches of this tournament", 0},
    {"player", "NAME", "only matches that this player was in", 0},
    {"against", "NAME", "only matches with this opponent", 0},
    {"settings", "LIST", "only these robots/seats/size, as in 10/2/40,2/6/50", 0},
    {0},
};

Store *database_open(const Args *args, StoreMode mode, Error *err) {
    return store_open_observed(database_path_from_args(args), mode, &console_observer, err);
}

static bool check_one_word(const char *word, int64_t *id, Error *err) {
    return strcmp(word, "last") == 0 || (number_parse_integer(word, id) && *id >= 0) ||
           FAIL_USAGE(err, "a match is an id or 'last', not '%s'", word);
}

bool selection_parse_one(Store *store, const char *word, int64_t *id, Error *err) {
    return strcmp(word, "last") == 0 ? store_last_id(store, id, err)
                                     : check_one_word(word, id, err);
}

bool selection_load_one(const Args *args, const char *word, LoadParts parts, Match *match,
                        Error *err) {
    *match = (Match){0};
    int64_t id = 0;
    if (!check_one_word(word, &id, err)) {
        return false;
    }
    Store *store = database_open(args, STORE_READ, err);
    bool ok = store && selection_parse_one(store, word, &id, err) &&
              store_load(store, id, parts, match, err);
    store_close(store);
    return ok;
}

typedef enum { SPAN_ID, SPAN_RANGE, SPAN_LAST } SpanKind;

typedef struct {
    SpanKind kind;
    int64_t first, last;
} Span;

typedef ARRAY(Span) Spans;

static bool add_span(Spans *spans, const char *word, Error *err) {
    Span span = {.kind = strchr(word, '-') ? SPAN_RANGE : SPAN_ID};
    if (strcmp(word, "last") == 0) {
        span.kind = SPAN_LAST;
    } else if (!number_parse_range(word, &span.first, &span.last) || span.first > span.last) {
        return FAIL_USAGE(err, "a match is an id, 'last' or a range such as 3-9, not '%s'", word);
    }
    return ARRAY_PUSH(spans, span) || FAIL_MEMORY(err);
}

static bool add_spans_from_input(Spans *spans, Error *err) {
    char word[64];
    while (scanf("%63s", word) == 1) {
        if (!add_span(spans, word, err)) {
            err->status = STATUS_FAILED;
            return FAIL_IN(err, "standard input");
        }
    }
    return !ferror(stdin) || FAIL_ERRNO(err, "cannot read standard input");
}

static bool read_spans(const Args *args, Spans *spans, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < args->word_count; i++) {
        ok = strcmp(args->words[i], "-") == 0 ? add_spans_from_input(spans, err)
                                              : add_span(spans, args->words[i], err);
    }
    return ok;
}

/* A filter may leave nothing of a span, but a span with no match at all is a mistake. */
static bool check_span_exists(Store *store, Span span, Error *err) {
    MatchIds ids = {0};
    bool ok = store_search(store, &(Filter){0}, span.first, span.last, &ids, err);
    if (ok && ids.count == 0) {
        ok = span.kind == SPAN_RANGE
                 ? FAIL(err, "there is no match from %" PRId64 " to %" PRId64 " in %s", span.first,
                        span.last, store_path(store))
                 : FAIL(err, "there is no match %" PRId64 " in %s", span.first, store_path(store));
    }
    ARRAY_DESTROY(&ids);
    return ok;
}

static bool select_span(Selection *selection, Filter filter, Span span, Error *err) {
    if (span.kind == SPAN_LAST) {
        if (!store_last_id(selection->store, &span.first, err)) {
            return false;
        }
        span.last = span.first;
    }
    filter.without_branches = filter.without_branches && span.kind == SPAN_RANGE;
    size_t before = selection->ids.count;
    return store_search(selection->store, &filter, span.first, span.last, &selection->ids, err) &&
           (selection->ids.count > before || check_span_exists(selection->store, span, err));
}

static bool drop_repeats(MatchIds *ids, Error *err) {
    size_t count = ids->count;
    int64_t *sorted = malloc(count * sizeof *sorted);
    bool *is_seen = calloc(count, sizeof *is_seen);
    bool ok = (sorted && is_seen) || FAIL_MEMORY(err);
    if (ok) {
        memcpy(sorted, ids->items, count * sizeof *sorted);
        qsort(sorted, count, sizeof *sorted, compare_int64);
        ids->count = 0;
        for (size_t i = 0; i < count; i++) {
            /* The search for an id always lands on the same one of its copies. */
            int64_t *found = bsearch(&ids->items[i], sorted, count, sizeof *sorted, compare_int64);
            if (!is_seen[found - sorted]) {
                is_seen[found - sorted] = true;
                ids->items[ids->count++] = *found;
            }
        }
    }
    free(sorted);
    free(is_seen);
    return ok;
}

/* Asked only when nothing was found, since it may read every seat in the database. */
static bool check_names(Store *store, const Filter *filter, Error *err) {
    return (!filter->tournament || store_check_tournament(store, filter->tournament, err)) &&
           (!filter->player || store_check_player(store, filter->player, err)) &&
           (!filter->against || store_check_player(store, filter->against, err));
}

static bool select_ids(Selection *selection, const Filter *filter, const Spans *spans, Error *err) {
    if (!store_begin_read(selection->store, err)) {
        return false;
    }
    bool ok = spans || store_search(selection->store, filter, 0, INT64_MAX, &selection->ids, err);
    for (size_t i = 0; ok && spans && i < spans->count; i++) {
        ok = select_span(selection, *filter, spans->items[i], err);
    }
    if (ok && selection->ids.count == 0) {
        ok = check_names(selection->store, filter, err);
    } else if (ok && spans && spans->count > 1) {
        ok = drop_repeats(&selection->ids, err);
    }
    return store_end(selection->store, ok, err);
}

/* Taking the last of two would quietly sum, or delete, other matches than were meant. */
static bool check_filters_are_single(const Args *args, Error *err) {
    for (const Option *option = selection_options; option->name; option++) {
        if (args_is_overridden(args, option->name)) {
            return FAIL_USAGE(err, "--%s is given twice, but takes one %s", option->name,
                              option->value);
        }
    }
    return true;
}

bool selection_open(Selection *selection, const Args *args, StoreMode mode, Branches branches,
                    Error *err) {
    *selection = (Selection){0};
    const char *settings = args_text(args, "settings");
    Shapes shapes = {0};
    Spans spans = {0};
    Filter filter = {.tournament = args_text(args, "tournament"),
                     .player = args_text(args, "player"),
                     .against = args_text(args, "against"),
                     .shapes = settings ? &shapes : NULL,
                     .without_branches = branches == WITHOUT_BRANCHES};
    bool ok = check_filters_are_single(args, err) &&
              (!settings || shapes_parse(settings, &shapes, err)) && read_spans(args, &spans, err);
    if (ok) {
        selection->store = database_open(args, mode, err);
        ok = selection->store &&
             select_ids(selection, &filter, args->word_count > 0 ? &spans : NULL, err);
    }
    ARRAY_DESTROY(&shapes);
    ARRAY_DESTROY(&spans);
    return ok;
}

void selection_close(Selection *selection) {
    store_close(selection->store);
    ARRAY_DESTROY(&selection->ids);
    selection->store = NULL;
}
