/* Plays the suites, and prints the detectors' accuracy as Markdown. Fails if a target is missed. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "common/jobs.h"
#include "tests/accuracy/measures.h"
#include "tests/accuracy/program.h"

enum { REPORTED_SEED = 6666, DEFAULT_GAMES = 160, MAX_GAMES = 100000, MASON_SLOWNESS = 10 };

static const double worst_family_target = 0.85; /* chase F1 */

static const Option options[] = {
    {"seed", "S", "of the matches (default: 6666)", 0},
    {"games", "N", "matches for each suite and setting (default: 160; a tenth for mason)", 0},
    {"suite", SUITE_CHOICES, "play only this suite", 0},
    {"seats", NULL, "print each seat's hits, false alarms and misses as CSV instead", 0},
    {0},
};

typedef struct {
    Suite suite;
    int number;
    LabelledMatch labelled;
    Score scores[MAX_SEATS];
    bool ok;
    Error err;
} Task;

typedef struct {
    const Family *family;
    Suite suite;
    Score score;
} FamilyScore;

typedef struct {
    int64_t seed;
    int games;
    int suite, last_suite, number; /* of the next match */
    bool lists_seats;
    Score totals[SUITE_COUNT];
    ARRAY(FamilyScore) families;
} Benchmark;

static bool begin(void *context, void *opaque, bool *is_done, Error *err) {
    (void)err;
    Benchmark *benchmark = context;
    Task *task = opaque;
    int games = benchmark->suite == SUITE_MASON ? 1 + (benchmark->games - 1) / MASON_SLOWNESS
                                                : benchmark->games;
    *is_done = benchmark->suite > benchmark->last_suite;
    task->suite = benchmark->suite;
    task->number = benchmark->number++;
    if (benchmark->number == games * SUITE_SETTINGS) {
        benchmark->suite++;
        benchmark->number = 0;
    }
    return true;
}

static void work(void *context, void *opaque) {
    const Benchmark *benchmark = context;
    Task *task = opaque;
    task->ok = labelled_play(&task->labelled, task->suite, (uint64_t)benchmark->seed, task->number,
                             &task->err) &&
               score_match(&task->labelled, task->scores, &task->err);
}

static void print_confusion(Confusion confusion) {
    printf(",%" PRId64 ",%" PRId64 ",%" PRId64, confusion.hits, confusion.false_alarms,
           confusion.misses);
}

static void print_seats_heading(void) {
    fputs("suite,match,seat,player", stdout);
    for (int i = 0; i < EPISODE_KIND_COUNT + ROLE_COUNT; i++) {
        const char *name =
            i < EPISODE_KIND_COUNT ? episode_kind_name(i) : role_name(i - EPISODE_KIND_COUNT);
        printf(",%s_hits,%s_false,%s_missed", name, name, name);
    }
    putchar('\n');
}

static void print_seat(const Task *task, int seat) {
    printf("%s,%d,%d,%s", suite_name(task->suite), task->number, seat,
           task->labelled.played.match.seats[seat].player);
    for (int kind = 0; kind < EPISODE_KIND_COUNT; kind++) {
        print_confusion(task->scores[seat].kinds[kind]);
    }
    for (int role = 0; role < ROLE_COUNT; role++) {
        print_confusion(task->scores[seat].roles[role]);
    }
    putchar('\n');
}

static bool finish(void *context, void *opaque, Error *err) {
    Benchmark *benchmark = context;
    const Task *task = opaque;
    if (!task->ok) {
        *err = task->err;
        return false;
    }
    for (int seat = 0; seat < task->labelled.played.match.settings.seats; seat++) {
        score_add(&benchmark->totals[task->suite], &task->scores[seat]);
        for (size_t i = 0; i < benchmark->families.count; i++) {
            FamilyScore *row = &benchmark->families.items[i];
            if (row->family->strategy == task->labelled.played.players[seat].strategy) {
                score_add(&row->score, &task->scores[seat]);
            }
        }
        if (benchmark->lists_seats) {
            print_seat(task, seat);
        }
    }
    return true;
}

static void release(void *context, void *opaque) {
    (void)context;
    labelled_destroy(&((Task *)opaque)->labelled);
}

static bool print_cell(const Score *score, int row) {
    Measure measure = measure_score(score, row);
    bool is_played = score->rounds > 0;
    bool is_missed = is_played && measure.is_missed;
    printf(" %s%s |", is_played ? measure.figure : "", is_missed ? " (short)" : "");
    return is_missed;
}

static void print_rule(int columns) {
    fputs("\n|", stdout);
    for (int column = 0; column < columns; column++) {
        fputs("---|", stdout);
    }
    putchar('\n');
}

/* Returns how many targets are missed by the suites together, or by one that was not fitted on. */
static int print_table(const Score *totals) {
    Score together = {0};
    for (int suite = 0; suite < SUITE_COUNT; suite++) {
        score_add(&together, &totals[suite]);
    }
    int missed = 0;
    fputs("| Measure | Target | All suites |", stdout);
    for (int suite = 0; suite < SUITE_COUNT; suite++) {
        printf(" `%s` |", suite_name(suite));
    }
    print_rule(3 + SUITE_COUNT);
    for (int row = 0; row < MEASURE_COUNT; row++) {
        Measure measure = measure_score(&together, row);
        printf("| %s | %s |", measure.name, measure.target);
        missed += print_cell(&together, row);
        for (int suite = 0; suite < SUITE_COUNT; suite++) {
            missed += print_cell(&totals[suite], row) && !suite_is_fitted(suite);
        }
        putchar('\n');
    }
    return missed;
}

static void print_family(const FamilyScore *row) {
    const Score *score = &row->score;
    printf("| `%s` | `%s` |", row->family->name, suite_name(row->suite));
    for (int kind = 0; kind < SCORED_KINDS; kind++) {
        if (kind != EPISODE_STOP) {
            printf(" %s |", measure_score(score, kind).figure);
        }
    }
    printf(" %" PRId64 " of %" PRId64 " |\n", score->roles[ROLE_CHASER].false_alarms,
           score->innocent_seats);
}

/* Returns whether the worst of the chasing families that were not fitted on misses its target. */
static bool print_families(const Benchmark *benchmark) {
    puts("\n| Family | Suite | `chase` | `counter-stop` | `standoff` | `prowl` | `evade` | "
         "Wrongly called a chaser |");
    puts("|---|---|---|---|---|---|---|---|");
    const char *worst = NULL;
    double least = 1;
    for (size_t i = 0; i < benchmark->families.count; i++) {
        const FamilyScore *row = &benchmark->families.items[i];
        double f1 = confusion_f1(row->score.kinds[EPISODE_CHASE]);
        if (row->score.rounds > 0) {
            print_family(row);
        }
        if (row->family->kind == FAMILY_CHASES && !suite_is_fitted(row->suite) && f1 < least) {
            least = f1;
            worst = row->family->name;
        }
    }
    if (worst) {
        printf("\nThe worst `chase` F1 of a family not fitted on is %.3f (`%s`), and the target at "
               "least %.2f.\n",
               least, worst, worst_family_target);
    }
    return least < worst_family_target;
}

static void print_calibration(const Score *totals) {
    Score groups[] = {
        {.rounds = 0}, totals[SUITE_HELD_OUT_FAMILIES], totals[SUITE_UNSEEN_FAMILIES]};
    for (int suite = 0; suite_is_fitted(suite); suite++) {
        score_add(&groups[0], &totals[suite]);
    }
    fputs("\n| Confidence | Fitted bots: episodes | Mean | Right | Held-out: episodes | Mean | "
          "Right |"
          " Unseen: episodes | Mean | Right |",
          stdout);
    print_rule(1 + 3 * COUNT_OF(groups));
    for (int i = 0; i < CONFIDENCE_BANDS; i++) {
        printf("| From 0.%d |", i);
        for (int group = 0; group < COUNT_OF(groups); group++) {
            Calibration band = groups[group].bands[i];
            double count = (double)band.episodes;
            if (band.episodes > 0) {
                printf(" %" PRId64 " | %.2f | %.2f |", band.episodes, band.confidence / count,
                       (double)band.right / count);
            } else {
                fputs(" 0 | | |", stdout);
            }
        }
        putchar('\n');
    }
}

static bool list_families(Benchmark *benchmark, Error *err) {
    bool ok = true;
    for (int suite = 0; suite < SUITE_COUNT; suite++) {
        Families families = suite_families(suite);
        for (int i = 0; ok && i < families.count; i++) {
            ok = ARRAY_PUSH(&benchmark->families,
                            (FamilyScore){.family = &families.items[i], .suite = suite});
        }
    }
    return ok || FAIL_MEMORY(err);
}

static bool run(const Args *args, Error *err) {
    Benchmark benchmark = {.seed = REPORTED_SEED, .lists_seats = args_has(args, "seats")};
    int games = DEFAULT_GAMES;
    int suite = SUITE_COUNT;
    int threads = 0;
    if (!args_int64(args, "seed", 0, MAX_SEED, &benchmark.seed, err) ||
        !args_int(args, "games", 1, MAX_GAMES, &games, err) ||
        !args_choice(args, "suite", &suite, err) || !jobs_from_args(args, &threads, err)) {
        return false;
    }
    benchmark.games = games;
    benchmark.suite = suite == SUITE_COUNT ? 0 : suite;
    benchmark.last_suite = suite == SUITE_COUNT ? SUITE_COUNT - 1 : suite;
    if (benchmark.lists_seats) {
        print_seats_heading();
    }
    Jobs jobs = {.context = &benchmark,
                 .task_size = sizeof(Task),
                 .begin = begin,
                 .work = work,
                 .finish = finish,
                 .release = release};
    bool ok = list_families(&benchmark, err) && jobs_run(&jobs, threads, err);
    int missed = 0;
    if (ok && !benchmark.lists_seats) {
        missed += print_table(benchmark.totals);
        missed += print_families(&benchmark);
        print_calibration(benchmark.totals);
    }
    ARRAY_DESTROY(&benchmark.families);
    return ok && console_flush(err) && (missed == 0 || FAIL(err, "targets missed: %d", missed));
}

int main(int argc, char **argv) {
    return program_main(options, run, argc, argv);
}
