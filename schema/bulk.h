/* For commands that go through a great many matches. Call these outside any
 * transaction. They change the connection, not the file. */
#pragma once

#include "schema/store.h"

/* Before storing many matches in each transaction. */
bool store_expect_bulk_writes(Store *store, Error *err);
/* Before reading matches once each, in order, for which a large cache is memory wasted. */
bool store_expect_one_pass(Store *store, Error *err);
