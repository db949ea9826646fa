/* For schema/ alone. The transactions themselves are declared in store.h. */
#pragma once

/* SQLite's busy handler for the Store that is its context. */
int store_on_busy(void *context, int retries);
