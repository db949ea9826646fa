/* Families for scoring the detector once. Whoever changes the detector should not read this folder.
 */
#include "tests/accuracy/families/families.h"
#include "tests/accuracy/families/unseen/unseen_strategies.h"

const Family unseen_families[] = {
    {"beagle", &unseen_beagle, FAMILY_CHASES},
    {"sidecar", &unseen_sidecar, FAMILY_CHASES},
    {"jackals", &unseen_jackals, FAMILY_CHASES},
    {"brigand", &unseen_brigand, FAMILY_CHASES},
    {"kestrel", &unseen_kestrel, FAMILY_CHASES},
    {"parrot", &unseen_parrot, FAMILY_CHASES},
    {"trickster", &unseen_trickster, FAMILY_CHASES},
    {"taxman", &unseen_taxman, FAMILY_CHASES},
    {"dormouse", &unseen_dormouse, FAMILY_REACTS},
    {"hedgehog", &unseen_hedgehog, FAMILY_REACTS},
    {"bookkeeper", &unseen_bookkeeper, FAMILY_REACTS},
    {"picket", &unseen_picket, FAMILY_REACTS},
    {"snail", &unseen_snail, FAMILY_REACTS},
    {"metronome", &unseen_metronome, FAMILY_REACTS},
    {"wader", &unseen_wader, FAMILY_REACTS},
    {"gazelle", &unseen_gazelle, FAMILY_REACTS},
    {"moth", &unseen_moth, FAMILY_REACTS},
    {"snipe", &unseen_snipe, FAMILY_REACTS},
    {"speculator", &unseen_speculator, FAMILY_PLAIN},
    {"darner", &unseen_darner, FAMILY_PLAIN},
    {"harrow", &unseen_harrow, FAMILY_PLAIN},
    {"camels", &unseen_camels, FAMILY_PLAIN},
    {"ponderer", &unseen_ponderer, FAMILY_PLAIN},
    {"fidgeter", &unseen_fidgeter, FAMILY_PLAIN},
};

const int unseen_family_count = sizeof unseen_families / sizeof *unseen_families;
