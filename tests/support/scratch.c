#include "tests/support/scratch.h"

#include <stdio.h>
#include <unistd.h>

#include "tests/support/testing.h"

void scratch_open(Scratch *scratch) {
    const char *folder = getenv("TMPDIR");
    snprintf(scratch->path, sizeof scratch->path, "%s/rect-test-XXXXXX", folder ? folder : "/tmp");
    int file = mkstemp(scratch->path);
    require(file >= 0 && close(file) == 0);
    Error err;
    scratch->store = store_open(scratch->path, STORE_CREATE, &err);
    require_ok(scratch->store);
}

void scratch_close(Scratch *scratch) {
    store_close(scratch->store);
    require(unlink(scratch->path) == 0);
}
