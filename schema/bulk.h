/* For commands that store many matches in one transaction. */
#pragma once

#include "schema/store.h"

/* Call it once, outside any transaction. It changes the connection, not the file. */
bool store_expect_bulk_writes(Store *store, Error *err);
