/* Finds the code that a command such as `java -cp out:lib.jar team.Player` runs. */
#pragma once

#include "common/name_index.h"
#include "record/players/player.h"

/* Adds the paths, from the bot's directory, of the jars on the class path, of the main class, and
 * of each class that it leads to. Other bots' classes may share the folder, so no more are taken.
 * A command that does not run java, itself or in a shell script, adds none. */
bool java_classes_find(const Player *player, NameIndex *paths, Error *err);
