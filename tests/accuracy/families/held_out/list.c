/* Families for scoring the detector once. Whoever changes the detector should not read this folder.
 */
#include "tests/accuracy/families/families.h"
#include "tests/accuracy/families/held_out/strategies.h"

const Family held_out_families[] = {
    {"beagle", &held_out_beagle, FAMILY_CHASES},
    {"sidecar", &held_out_sidecar, FAMILY_CHASES},
    {"jackals", &held_out_jackals, FAMILY_CHASES},
    {"brigand", &held_out_brigand, FAMILY_CHASES},
    {"kestrel", &held_out_kestrel, FAMILY_CHASES},
    {"parrot", &held_out_parrot, FAMILY_CHASES},
    {"trickster", &held_out_trickster, FAMILY_CHASES},
    {"taxman", &held_out_taxman, FAMILY_CHASES},
    {"dormouse", &held_out_dormouse, FAMILY_REACTS},
    {"hedgehog", &held_out_hedgehog, FAMILY_REACTS},
    {"bookkeeper", &held_out_bookkeeper, FAMILY_REACTS},
    {"picket", &held_out_picket, FAMILY_REACTS},
    {"snail", &held_out_snail, FAMILY_REACTS},
    {"metronome", &held_out_metronome, FAMILY_REACTS},
    {"wader", &held_out_wader, FAMILY_REACTS},
    {"gazelle", &held_out_gazelle, FAMILY_REACTS},
    {"moth", &held_out_moth, FAMILY_REACTS},
    {"snipe", &held_out_snipe, FAMILY_REACTS},
    {"speculator", &held_out_speculator, FAMILY_PLAIN},
    {"darner", &held_out_darner, FAMILY_PLAIN},
    {"harrow", &held_out_harrow, FAMILY_PLAIN},
    {"camels", &held_out_camels, FAMILY_PLAIN},
    {"ponderer", &held_out_ponderer, FAMILY_PLAIN},
    {"fidgeter", &held_out_fidgeter, FAMILY_PLAIN},
};

const int held_out_family_count = sizeof held_out_families / sizeof *held_out_families;
