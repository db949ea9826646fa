/* An input is a whole file, read with and without options. The seeds lead the fuzzer to logs. */
#include "tests/fuzz/checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_import(data, size, (LogOptions){0});
    check_import(data, size, (LogOptions){.size = 5, .rules = RULES_2002, .origin = 1});
    return 0;
}
