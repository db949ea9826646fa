/* The page that a command line asks for. It borrows strings from the Args. Destroy the page
 * whatever these return. */
#pragma once

#include "render/commands/output_arguments.h"
#include "render/page.h"

/* --width, --title, --theme and the other options of a figure's look. */
extern const Option page_options[];
/* -o and --format. */
extern const Option figure_options[];

/* For a command that declares both tables. `usual_width` is the figure's width when none is asked
 * for, in pixels at 96 dpi. */
bool figure_page_from_args(Page *page, const Args *args, int usual_width, Error *err);
/* Its two halves, for a command that has one format and declares page_options alone. The second
 * reads the database, so that each player has the same colour as in its other figures. */
bool page_from_args(Page *page, const Args *args, ImageFormat format, int usual_width, Error *err);
bool page_load_players(Page *page, const Args *args, Error *err);

/* For web pages. Reads --title, --theme and --color alone, so the page cannot set text. */
bool page_colors_from_args(Page *page, const Args *args, Error *err);
/* Reads --width, --dpi and --font-size. */
bool screen_size_from_args(const Args *args, ScreenSize *size, Error *err);
