/* The settings that a tournament's command line lists. */
#pragma once

#include "common/cli/args.h"
#include "record/tournament/schedule.h"

enum { DUEL_SEATS = 2 };

/* --settings, and --size, --robots and --seats as lists. */
extern const Option setting_list_options[];

/* Appends each setting once. The command must declare rules_options too. */
bool settings_list_from_args(SettingsList *list, const Args *args, Error *err);
