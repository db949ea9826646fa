#include "render/limits.h"
