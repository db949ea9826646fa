/* Shows a library's warnings, and a progress bar for one task at a time, on standard error. */
#pragma once

#include "common/observer.h"

extern const Observer console_observer;
