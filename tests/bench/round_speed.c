/* Times a recorded round between two instant bots on size 32 against a bare pipe round trip to
 * the same two programs. Usage: round_speed DATABASE */
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/clock.h"
#include "record/commands/recorder.h"

enum { BOTS = 2, ROUNDS = 20000, REPEATS = 7 };

typedef struct {
    pid_t id;
    int input, output;
} Child;

static bool child_start(Child *child) {
    int input[2];
    int output[2];
    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0) {
        return false;
    }
    *child = (Child){fork(), input[1], output[0]};
    if (child->id == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        execl(INSTANT_BOT, INSTANT_BOT, NULL);
        _exit(EXIT_FAILURE);
    }
    close(input[0]);
    close(output[1]);
    return child->id > 0;
}

static bool play_bare(Error *err) {
    static const char question[] = "go\n";
    Child children[BOTS];
    if (!child_start(&children[0]) || !child_start(&children[1])) {
        return FAIL_ERRNO(err, "cannot start %s", INSTANT_BOT);
    }
    bool ok = true;
    for (int round = 0; ok && round < ROUNDS; round++) {
        char answer[64];
        for (int i = 0; i < BOTS; i++) {
            ok = ok && write(children[i].input, question, sizeof question - 1) > 0;
        }
        for (int i = 0; i < BOTS; i++) {
            ok = ok && read(children[i].output, answer, sizeof answer) > 0;
        }
    }
    for (int i = 0; i < BOTS; i++) {
        close(children[i].input);
        close(children[i].output);
        waitpid(children[i].id, NULL, 0);
    }
    return ok || FAIL(err, "a bot stopped answering");
}

static bool play_refereed(const char *path, Error *err) {
    static char program[] = INSTANT_BOT;
    static char name[] = "instant";
    char *words[] = {program, NULL};
    const Player bot = {.name = name, .words = words};
    const Settings settings = {32, RULES_2003, BOTS, 10, NO_LIMIT, ROUNDS, 1};
    Recorder recorder = {.path = path};
    MatchSetup setup = {.players = {&bot, &bot},
                        .limits = {.start_ms = DEFAULT_START_MS, .move_ms = DEFAULT_MOVE_MS},
                        .on_progress = recorder_save,
                        .context = &recorder};
    Match match;
    bool ok = match_init(&match, &settings, err) && referee_play(&setup, &match, err) &&
              recorder_save(&recorder, &match, err) &&
              ((!match.seats[0].fault && !match.seats[1].fault) || FAIL(err, "a bot faulted"));
    match_destroy(&match);
    recorder_destroy(&recorder);
    return ok;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[REPEATS]) {
    qsort(times, REPEATS, sizeof *times, compare_times);
    return times[REPEATS / 2];
}

int main(int argc, char **argv) {
    Error err = {0};
    double bare[REPEATS];
    double refereed[REPEATS];
    bool ok = argc == 2 || FAIL_USAGE(&err, "usage: round_speed DATABASE");
    for (int i = 0; ok && i < REPEATS; i++) {
        int64_t start = clock_microseconds();
        ok = play_bare(&err);
        int64_t middle = clock_microseconds();
        ok = ok && play_refereed(argv[1], &err);
        bare[i] = (double)(middle - start) / ROUNDS;
        refereed[i] = (double)(clock_microseconds() - middle) / ROUNDS;
    }
    if (!ok) {
        fprintf(stderr, "round_speed: %s\n", err.message);
        return (int)err.status;
    }
    printf("{\"bare_us\":%.2f,\"refereed_us\":%.2f,\"ratio\":%.2f}\n", median(bare),
           median(refereed), median(refereed) / median(bare));
    return 0;
}
