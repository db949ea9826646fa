/* Fits the behaviour model, and prints analyze/detect/model_table.c. The same options give the same
 * bytes on any machine, with any number of jobs. */
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "tests/accuracy/fit/tables.h"
#include "tests/accuracy/fit/train.h"
#include "tests/accuracy/program.h"

enum { DEFAULT_MATCHES = 41000, DEFAULT_EPOCHS = 4, MAX_MATCHES = 1000000, MAX_EPOCHS = 100 };

static const Option options[] = {
    {"matches", "N", "to play and learn from (default: 41000)", 0},
    {"epochs", "N", "times that each network goes through them (default: 4)", 0},
    {0},
};

static bool fit_network(const Corpus *corpus, Model *model, int pass, int epochs, Error *err) {
    double loss = 0;
    bool ok = train_network(corpus, pass, epochs, &model->networks[pass], &loss, err);
    console_line(stderr, "pass %d: a loss of %.4f bits", pass + 1, loss);
    return ok;
}

static bool fit(const Corpus *corpus, Model *model, int epochs, Error *err) {
    if (!corpus_for_each(corpus, lesson_play, err)) {
        return false;
    }
    fit_step_costs(corpus, model);
    if (!corpus_for_each(corpus, lesson_cut, err)) {
        return false;
    }
    fit_transitions(corpus, model);
    bool ok =
        fit_network(corpus, model, 0, epochs, err) && corpus_for_each(corpus, lesson_relate, err) &&
        fit_network(corpus, model, 1, epochs, err) && corpus_for_each(corpus, lesson_judge, err);
    /* Twice, since the clues of an answer depend on which seats are chasers. */
    for (int i = 0; ok && i < 2; i++) {
        ok = corpus_for_each(corpus, lesson_guess, err) && fit_odds(corpus, model, err);
    }
    return ok;
}

static bool run(const Args *args, Error *err) {
    static Model model;
    Corpus corpus = {.count = DEFAULT_MATCHES, .model = &model};
    int epochs = DEFAULT_EPOCHS;
    bool ok =
        args_int(args, "matches", 1, MAX_MATCHES, &corpus.count, err) &&
        args_int(args, "epochs", 1, MAX_EPOCHS, &epochs, err) &&
        jobs_from_args(args, &corpus.threads, err) &&
        ((corpus.lessons = calloc((size_t)corpus.count, sizeof(Lesson))) || FAIL_MEMORY(err)) &&
        fit(&corpus, &model, epochs, err);
    if (ok) {
        write_model(&model, stdout);
    }
    corpus_destroy(&corpus);
    return ok && console_flush(err);
}

int main(int argc, char **argv) {
    return program_main(options, run, argc, argv);
}
