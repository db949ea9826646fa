#include "tests/accuracy/fit/tables.h"

#include <math.h>
#include <string.h>

#include "analyze/detect/network.h"
#include "analyze/detect/pairing.h"

static float whole(double value) {
    return (float)lround(value);
}

typedef struct {
    int64_t offered[STEP_CASES], taken[STEP_CASES];
} StepCounts;

/* Each of the five moves is one case on offer, and the chaser takes one of them. */
static void count_steps(const Lesson *lesson, int robot, StepCounts *counts) {
    Track track = track_of(&lesson->tracks, robot);
    for (int tick = 1, heading = STEP_STAYED; tick <= lesson->tracks.ticks; tick++) {
        const Meaning *intent = lesson_meaning(lesson, robot, tick);
        if (!track_has(track, tick, STEP_SETTLED) &&
            (intent->kind == INTENT_CHASE || intent->kind == INTENT_STANDOFF)) {
            Track other = track_of(&lesson->tracks, intent->target);
            for (int move = 0; move <= STEP_STAYED; move++) {
                int16_t moves[LANES] = {(int16_t)move};
                int16_t flags[LANES] = {move != heading ? STEP_TURNS : 0};
                Track offer = {track.x + tick, track.y + tick, moves, .flags = flags};
                Track seen = {other.x + tick, other.y + tick, .move = other.move + tick};
                int index = pairing_cases(track_bearings(offer, seen, 0), seen, 0)[0];
                counts->offered[index]++;
                counts->taken[index] += move == track.move[tick];
            }
        }
        heading = track_moved(track, tick) ? track.move[tick] : heading;
    }
}

void fit_step_costs(const Corpus *corpus, Model *model) {
    enum { PARTS = 8, PRIOR_OFFERS = 10, MAX_BITS = 12 };
    StepCounts counts = {{0}, {0}};
    for (const Lesson *lesson = corpus->lessons; lesson < corpus->lessons + corpus->count;
         lesson++) {
        for (int robot = 0; robot < settings_all_robots(&lesson->tracks.settings); robot++) {
            count_steps(lesson, robot, &counts);
        }
    }
    for (int i = 0; i < STEP_CASES; i++) {
        float chance = (float)(counts.taken[i] + 1) / (float)(counts.offered[i] + PRIOR_OFFERS);
        model->step_costs[i] = whole(PARTS * fminf(-portable_log2(chance), MAX_BITS));
    }
}

static int main_state(const Label *label) {
    int best = 0;
    for (int state = 1; state < STATE_COUNT; state++) {
        best = label->weights[state] > label->weights[best] ? state : best;
    }
    return best;
}

void fit_transitions(const Corpus *corpus, Model *model) {
    double counts[STATE_COUNT][STATE_COUNT] = {{0}};
    for (const Lesson *lesson = corpus->lessons; lesson < corpus->lessons + corpus->count;
         lesson++) {
        const size_t *starts = lesson->segments.starts;
        for (int robot = 0; robot < settings_all_robots(&lesson->tracks.settings); robot++) {
            for (size_t i = starts[robot] + 1; i < starts[robot + 1]; i++) {
                counts[main_state(&lesson->labels[i - 1])][main_state(&lesson->labels[i])]++;
            }
        }
    }
    double from[STATE_COUNT] = {0};
    double to[STATE_COUNT] = {0};
    double total = 0;
    for (int a = 0; a < STATE_COUNT; a++) {
        for (int b = 0; b < STATE_COUNT; b++) {
            from[a] += ++counts[a][b];
            to[b] += counts[a][b];
            total += counts[a][b];
        }
    }
    for (int a = 0; a < STATE_COUNT; a++) {
        for (int b = 0; b < STATE_COUNT; b++) {
            model->transitions[a][b] = whole(
                WEIGHT_PARTS * portable_log2((float)(counts[a][b] * total / from[a] / to[b])));
        }
    }
}

typedef struct {
    const Guess *guess;
    bool is_right;
} Observation;

typedef ARRAY(Observation) Observations;

/* Gauss-Jordan elimination; the last column is the right-hand side, and becomes the solution. */
static void solve(double rows[CLUE_COUNT][CLUE_COUNT + 1]) {
    for (int pivot = 0; pivot < CLUE_COUNT; pivot++) {
        for (int column = CLUE_COUNT; column >= pivot; column--) {
            rows[pivot][column] /= rows[pivot][pivot];
        }
        for (int row = 0; row < CLUE_COUNT; row++) {
            for (int column = CLUE_COUNT; row != pivot && column >= pivot; column--) {
                rows[row][column] -= rows[row][pivot] * rows[pivot][column];
            }
        }
    }
}

/* Logistic regression by Newton's method, with a slight pull towards zero. */
static void regress(const Observations *observations, float weights[CLUE_COUNT]) {
    enum { ITERATIONS = 20 };
    memset(weights, 0, CLUE_COUNT * sizeof(float));
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        double rows[CLUE_COUNT][CLUE_COUNT + 1] = {{0}};
        for (size_t i = 0; i < observations->count; i++) {
            const Guess *guess = observations->items[i].guess;
            double chance = guess_weigh(guess, weights);
            for (int a = 0; a < CLUE_COUNT; a++) {
                for (int b = 0; b < CLUE_COUNT; b++) {
                    rows[a][b] += chance * (1 - chance) * guess->clues[a] * guess->clues[b];
                }
                rows[a][CLUE_COUNT] += (observations->items[i].is_right - chance) * guess->clues[a];
            }
        }
        for (int a = 0; a < CLUE_COUNT; a++) {
            rows[a][a] += 1;
            rows[a][CLUE_COUNT] -= weights[a] / WEIGHT_PARTS;
        }
        solve(rows);
        for (int a = 0; a < CLUE_COUNT; a++) {
            weights[a] += (float)(WEIGHT_PARTS * rows[a][CLUE_COUNT]);
        }
    }
    for (int a = 0; a < CLUE_COUNT; a++) {
        weights[a] = whole(weights[a]);
    }
}

/* Judges a trait by each seat's best guess of a kind. */
static bool observe_trait(const Lesson *lesson, int trait, EpisodeKind kind,
                          Observations *observations) {
    bool ok = true;
    for (int seat = 0; ok && seat < lesson->tracks.settings.seats; seat++) {
        const Guess *best = guesses_best(&lesson->guesses, &lesson->tracks, seat, kind);
        Verdict truth = lesson->roles[seat][trait];
        ok = !best || truth == VERDICT_UNTESTED ||
             ARRAY_PUSH(observations, (Observation){best, truth == VERDICT_YES});
    }
    return ok;
}

/* An episode is right if most of it was meant so. Only those that are reported count. */
static bool observe_episodes(const Model *model, const Lesson *lesson, EpisodeKind kind,
                             Observations *observations) {
    const Tracks *tracks = &lesson->tracks;
    Role role = kind_role(kind);
    bool has_role[MAX_SEATS];
    for (int seat = 0; seat < tracks->settings.seats; seat++) {
        const Guess *best = guesses_best(&lesson->guesses, tracks, seat, role_kind(role));
        has_role[seat] = guess_shows_role(model, best, role);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < lesson->guesses.count; i++) {
        const Guess *guess = &lesson->guesses.items[i];
        if (guess->kind != kind || !has_role[tracks_seat(tracks, guess->robot)]) {
            continue;
        }
        int balance = 0;
        for (int tick = guess->first; tick <= guess->last; tick++) {
            IntentKind meant = lesson_meaning(lesson, guess->robot, tick)->kind;
            balance += meant != INTENT_PLAY && state_kind(intent_state(meant)) == kind ? 1 : -1;
        }
        ok = ARRAY_PUSH(observations, (Observation){guess, balance > 0});
    }
    return ok;
}

bool fit_odds(const Corpus *corpus, Model *model, Error *err) {
    Observations observations = {0};
    bool ok = true;
    for (int trait = 0; ok && trait < TRAIT_COUNT; trait++) {
        observations.count = 0;
        for (const Lesson *lesson = corpus->lessons; ok && lesson < corpus->lessons + corpus->count;
             lesson++) {
            ok = trait == TRAIT_CHASED
                     ? observe_trait(lesson, trait, EPISODE_COUNTER_STOP, &observations) &&
                           observe_trait(lesson, trait, EPISODE_EVADE, &observations)
                     : observe_trait(lesson, trait, role_kind(trait), &observations);
        }
        regress(&observations, model->role_odds[trait]);
    }
    for (State state = STATE_CHASE; ok && state < STATE_COUNT; state++) {
        observations.count = 0;
        for (int i = 0; ok && i < corpus->count; i++) {
            ok = observe_episodes(model, &corpus->lessons[i], state_kind(state), &observations);
        }
        regress(&observations, model->episode_odds[state_kind(state)]);
    }
    ARRAY_DESTROY(&observations);
    return ok || FAIL_MEMORY(err);
}

typedef struct {
    FILE *out;
    int column;
} Source;

static void put(Source *source, const char *text) {
    enum { LINE_WIDTH = 240 };
    if (source->column + (int)strlen(text) > LINE_WIDTH) {
        fputc('\n', source->out);
        source->column = 0;
    }
    source->column += fprintf(source->out, "%s", text);
}

/* `rows` is 0 for a plain array. */
static void write_field(FILE *out, const char *name, const void *field, int rows, int width) {
    const float *values = field;
    Source source = {out, fprintf(out, ".%s = %s", name, rows > 0 ? "{" : "")};
    for (int i = 0; i < max_int(rows, 1) * width; i++) {
        char text[32];
        snprintf(text, sizeof text, "%s%d%s,", i % width == 0 ? "{" : "", (int)values[i],
                 (i + 1) % width == 0 ? "}" : "");
        put(&source, text);
    }
    put(&source, rows > 0 ? "}," : "");
    fputc('\n', out);
}

void write_model(const Model *model, FILE *out) {
    fputs("/* Made by `./run fit` from labelled matches. Do not edit it. model.h says what it "
          "holds. */\n"
          "#include \"analyze/detect/model.h\"\n\n/* clang-format off */\nconst Model fitted_model "
          "= {\n",
          out);
    write_field(out, "step_costs", model->step_costs, 0, STEP_CASES);
    for (int pass = 0; pass < PASSES; pass++) {
        const Network *network = &model->networks[pass];
        fprintf(out, ".networks[%d] = {\n", pass);
        write_field(out, "read", network->read, READ_WIDTH + 1, WIDTH);
        write_field(out, "seat", network->seat, WIDTH + 1, WIDTH);
        write_field(out, "robot", network->robot, 2 * WIDTH + 1, WIDTH);
        write_field(out, "judge", network->judge, 3 * WIDTH, WIDTH);
        write_field(out, "states", network->states, WIDTH + 1, OUTPUT_WIDTH);
        write_field(out, "roles", network->roles, WIDTH + 1, OUTPUT_WIDTH);
        fputs("},\n", out);
    }
    write_field(out, "transitions", model->transitions, STATE_COUNT, STATE_COUNT);
    write_field(out, "episode_odds", model->episode_odds, EPISODE_KIND_COUNT, CLUE_COUNT);
    write_field(out, "role_odds", model->role_odds, TRAIT_COUNT, CLUE_COUNT);
    fputs("};\n", out);
}
