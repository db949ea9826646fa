/* The held-out families' strategies, for list.c. */
#pragma once

#include "record/players/strategy.h"

extern const Strategy held_out_beagle, held_out_sidecar, held_out_jackals, held_out_brigand;
extern const Strategy held_out_kestrel, held_out_parrot, held_out_trickster, held_out_taxman;
extern const Strategy held_out_dormouse, held_out_hedgehog, held_out_bookkeeper, held_out_picket,
    held_out_snail;
extern const Strategy held_out_metronome, held_out_wader, held_out_gazelle, held_out_moth,
    held_out_snipe;
extern const Strategy held_out_speculator, held_out_darner, held_out_harrow, held_out_camels,
    held_out_ponderer, held_out_fidgeter;
