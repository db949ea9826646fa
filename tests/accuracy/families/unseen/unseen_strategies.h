/* The unseen families' strategies, for list.c. */
#pragma once

#include "record/players/strategy.h"

extern const Strategy unseen_beagle, unseen_sidecar, unseen_jackals, unseen_brigand;
extern const Strategy unseen_kestrel, unseen_parrot, unseen_trickster, unseen_taxman;
extern const Strategy unseen_dormouse, unseen_hedgehog, unseen_bookkeeper, unseen_picket,
    unseen_snail;
extern const Strategy unseen_metronome, unseen_wader, unseen_gazelle, unseen_moth, unseen_snipe;
extern const Strategy unseen_speculator, unseen_darner, unseen_harrow, unseen_camels,
    unseen_ponderer, unseen_fidgeter;
