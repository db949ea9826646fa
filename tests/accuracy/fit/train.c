#include "tests/accuracy/fit/train.h"

#include <math.h>

#include "tests/accuracy/fit/descent.h"
#include "tests/accuracy/fit/slopes.h"

enum { BATCH_SEGMENTS = 4000 };

struct Trainer {
    Model *model;
    Random random;
    Slopes slopes;
    Descent descents[PASSES];
    int batch; /* segments since the last step */
};

static void scatter(float *weights, int inputs, int outputs, Random *random) {
    float spread = WEIGHT_PARTS * sqrtf(3.0F / (float)inputs);
    for (int i = 0; i < inputs * outputs; i++) {
        weights[i] = spread * (float)(2 * random_unit(random) - 1);
    }
}

Trainer *trainer_create(Model *model, Error *err) {
    Trainer *trainer = calloc(1, sizeof *trainer);
    if (!trainer) {
        (void)FAIL_MEMORY(err);
        return NULL;
    }
    trainer->model = model;
    for (Network *network = model->networks; network < model->networks + PASSES; network++) {
        scatter((float *)network->read, READ_WIDTH, WIDTH, &trainer->random);
        scatter((float *)network->seat, WIDTH, WIDTH, &trainer->random);
        scatter((float *)network->judge, 3 * WIDTH, WIDTH, &trainer->random);
        scatter((float *)network->states, WIDTH, OUTPUT_WIDTH, &trainer->random);
        for (int unit = 0; unit < WIDTH; unit++) {
            network->read[READ_WIDTH][unit] = WEIGHT_PARTS / 4.0F;
            network->seat[WIDTH][unit] = WEIGHT_PARTS / 2.0F;
            network->robot[2 * WIDTH][unit] = WEIGHT_PARTS / 4.0F;
        }
    }
    slopes_restart(&trainer->slopes, model);
    return trainer;
}

bool trainer_learn(Trainer *trainer, const Corpus *corpus, int epoch, int epochs, double *loss,
                   Error *err) {
    Slopes *slopes = &trainer->slopes;
    slopes->loss = slopes->weight = 0;
    for (int i = 0; i < corpus->count; i++) {
        Lesson *drawn = &corpus->lessons[i + random_below(&trainer->random, corpus->count - i)];
        Lesson lesson = *drawn;
        *drawn = corpus->lessons[i];
        corpus->lessons[i] = lesson;
        if (!slopes_add_lesson(slopes, trainer->model, &corpus->lessons[i], err)) {
            return false;
        }
        trainer->batch += (int)lesson.segments.all.count;
        if (trainer->batch >= BATCH_SEGMENTS) {
            float left = 1 - ((float)epoch + (float)i / (float)corpus->count) / (float)epochs;
            for (int pass = 0; pass < PASSES; pass++) {
                descent_step(&trainer->descents[pass], &slopes->networks[pass], left,
                             &trainer->model->networks[pass]);
            }
            slopes_restart(slopes, trainer->model);
            trainer->batch = 0;
        }
    }
    if (loss) {
        *loss = slopes->loss / slopes->weight;
    }
    return true;
}

void trainer_finish(Trainer *trainer) {
    if (trainer) {
        float *weights = (float *)trainer->model->networks;
        for (size_t i = 0; i < PASSES * sizeof(Network) / sizeof(float); i++) {
            weights[i] = (float)lroundf(weights[i]);
        }
        slopes_destroy(&trainer->slopes);
        free(trainer);
    }
}
