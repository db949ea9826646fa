#include "tests/support/testing.h"

#include <stdio.h>

#include "common/name_index.h"

TEST(names_keep_the_number_of_their_first_appearance) {
    enum { NAMES = 500 };
    NameIndex index = {0};
    Error err;
    assert_int_equal(name_index_find(&index, "nobody"), NAME_NOT_FOUND);
    for (int i = 0; i < 3 * NAMES; i++) {
        char name[16];
        snprintf(name, sizeof name, "p%d", i * 7 % NAMES);
        int number = 0;
        require_ok(name_index_add(&index, name, &number, &err));
        assert_int_equal(number, i % NAMES);
        assert_int_equal(name_index_find(&index, name), number);
        assert_string_equal(index.names.items[number], name);
    }
    assert_int_equal(index.names.count, NAMES);
    assert_int_equal(name_index_find(&index, "P0"), NAME_NOT_FOUND);
    name_index_destroy(&index);
    assert_int_equal(name_index_find(&index, "p0"), NAME_NOT_FOUND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_keep_the_number_of_their_first_appearance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
