/* Fits the behaviour model, and prints analyze/detect/model_table.c. The same options give the same
 * bytes on any machine, with any number of jobs. */
#include "common/cli/common_options.h"
#include "common/cli/console.h"
#include "tests/accuracy/fit/tables.h"
#include "tests/accuracy/fit/train.h"
#include "tests/accuracy/program.h"

enum { DEFAULT_MATCHES = 250000, DEFAULT_EPOCHS = 2, MAX_MATCHES = 10000000, MAX_EPOCHS = 100 };

/* The networks learn from one part of the matches after another, so that few are in memory. */
enum { PARTS = 40 };

static const Option options[] = {
    {"matches", "N", "that the networks learn from (default: 250000)", 0},
    {"epochs", "N", "times that they go through each (default: 2)", 0},
    {0},
};

static bool fit_networks(Corpus *corpus, Model *model, int matches, int epochs, Error *err) {
    Trainer *trainer = trainer_create(model, err);
    bool ok = trainer != NULL;
    for (int part = 0; ok && part < PARTS; part++) {
        double loss = 0;
        ok = corpus_renew(corpus, 1 + (matches - 1) / PARTS, err) &&
             corpus_for_each(corpus, lesson_cut, err);
        for (int epoch = part * epochs; ok && epoch < (part + 1) * epochs; epoch++) {
            ok = trainer_learn(trainer, corpus, epoch, PARTS * epochs,
                               epoch == part * epochs ? &loss : NULL, err);
        }
        console_line(stderr, "part %d of %d: a loss of %.4f bits on new matches", part + 1, PARTS,
                     loss);
    }
    trainer_finish(trainer);
    return ok;
}

static bool fit(Corpus *corpus, Model *model, int matches, int epochs, Error *err) {
    enum { MAX_AT_ONCE = 20000 };
    int count = min_int(1 + matches / 3, MAX_AT_ONCE);
    if (!corpus_renew(corpus, 1 + count / 2, err)) {
        return false;
    }
    fit_step_costs(corpus, model);
    /* The odds are fitted on matches that the networks have not met. */
    bool ok = fit_networks(corpus, model, matches, epochs, err) &&
              corpus_renew(corpus, count, err) && corpus_for_each(corpus, lesson_cut, err) &&
              corpus_for_each(corpus, lesson_judge, err);
    if (ok) {
        fit_transitions(corpus, model);
    }
    /* Twice, since the clues of an answer depend on which seats are chasers. */
    for (int i = 0; ok && i < 2; i++) {
        ok = corpus_for_each(corpus, lesson_guess, err) && fit_odds(corpus, model, err);
    }
    return ok;
}

static bool run(const Args *args, Error *err) {
    static Model model;
    Corpus corpus = {.model = &model};
    int matches = DEFAULT_MATCHES;
    int epochs = DEFAULT_EPOCHS;
    bool ok = args_int(args, "matches", 1, MAX_MATCHES, &matches, err) &&
              args_int(args, "epochs", 1, MAX_EPOCHS, &epochs, err) &&
              jobs_from_args(args, &corpus.threads, err) &&
              fit(&corpus, &model, matches, epochs, err);
    if (ok) {
        write_model(&model, stdout);
    }
    corpus_destroy(&corpus);
    return ok && console_flush(err);
}

int main(int argc, char **argv) {
    return program_main(options, run, argc, argv);
}
