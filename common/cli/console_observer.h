/* Shows a library's warnings, and a progress bar for one task at a time, on standard error.
 * The bar shows only on a terminal, and only once the work has proved slow. */
#pragma once

#include "common/observer.h"

extern const Observer console_observer;
