/* The fresh families, which are for scoring alone. */
#include "tests/accuracy/families/families.h"
#include "tests/accuracy/families/fresh/kit.h"

const Family fresh_families[] = {
    {"tipstaff", &fresh_tipstaff, FAMILY_CHASES},
    {"postilion", &fresh_postilion, FAMILY_CHASES},
    {"highwayman", &fresh_highwayman, FAMILY_CHASES},
    {"posse", &fresh_posse, FAMILY_CHASES},
    {"moonlighter", &fresh_moonlighter, FAMILY_CHASES},
    {"understudy", &fresh_understudy, FAMILY_CHASES},
    {"trapdoor", &fresh_trapdoor, FAMILY_CHASES},
    {"assessor", &fresh_assessor, FAMILY_CHASES},
    {"pillbug", &fresh_pillbug, FAMILY_REACTS},
    {"comptroller", &fresh_comptroller, FAMILY_REACTS},
    {"shop_steward", &fresh_shop_steward, FAMILY_REACTS},
    {"bittern", &fresh_bittern, FAMILY_REACTS},
    {"backoff", &fresh_backoff, FAMILY_REACTS},
    {"sentry_go", &fresh_sentry_go, FAMILY_REACTS},
    {"islander", &fresh_islander, FAMILY_REACTS},
    {"hotspur", &fresh_hotspur, FAMILY_REACTS},
    {"tipsy", &fresh_tipsy, FAMILY_REACTS},
    {"woodcock", &fresh_woodcock, FAMILY_REACTS},
    {"appraiser", &fresh_appraiser, FAMILY_PLAIN},
    {"hill_climber", &fresh_hill_climber, FAMILY_PLAIN},
    {"seamster", &fresh_seamster, FAMILY_PLAIN},
    {"slowcoach", &fresh_slowcoach, FAMILY_PLAIN},
    {"seed_drill", &fresh_seed_drill, FAMILY_PLAIN},
    {"whorl", &fresh_whorl, FAMILY_PLAIN},
};

const int fresh_family_count = sizeof fresh_families / sizeof *fresh_families;
