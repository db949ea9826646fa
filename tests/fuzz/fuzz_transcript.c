/* An input is a whole file. The seeds lead the fuzzer to transcripts. */
#include "tests/fuzz/checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_import(data, size, (LogOptions){0});
    return 0;
}
