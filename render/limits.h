/* The limits of what is drawn. */
#pragma once

enum { MAX_IMAGE_PIXELS = 16384 /* a side */ };
