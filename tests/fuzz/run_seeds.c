/* Stands in for libFuzzer: runs the target once on each file named. */
#include "tests/fuzz/checks.h"

enum { MAX_TRIED_SEED = 1 << 20 };

int main(int argc, char **argv) {
    static uint8_t data[MAX_TRIED_SEED];
    check(argc > 1);
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        FILE *seed = fopen(argv[i], "rb");
        check(seed);
        size_t size = fread(data, 1, sizeof data, seed);
        check(feof(seed));
        fclose(seed);
        LLVMFuzzerTestOneInput(data, size);
    }
    return 0;
}
