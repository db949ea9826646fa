/* cmocka, and what most tests need besides. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "tests/support/test_match.h"

/* Defines a test that takes no fixture. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

/* Fails the test and does not return, which cmocka's own assertions do not tell the linter. */
_Noreturn void test_abandon(const char *file, int line, const char *why);

#define require(condition) ((condition) ? (void)0 : test_abandon(__FILE__, __LINE__, #condition))
/* For a call that takes `&err`: shows the message if it fails. */
#define require_ok(call) ((call) ? (void)0 : test_abandon(__FILE__, __LINE__, err.message))
#define require_contains(text, part)                                                               \
    (strstr(text, part) ? (void)0 : test_abandon(__FILE__, __LINE__, text))

/* The default rules and limits. */
Settings test_settings(int robots, int seats, int size, int64_t seed);
/* Plays round 0 between strategies as a user would type them, one a seat. */
void test_match_start(TestMatch *played, Settings settings, const char *const *players);
