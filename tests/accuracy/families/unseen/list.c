/* The unseen families, which are for scoring alone. */
#include "tests/accuracy/families/families.h"
#include "tests/accuracy/families/unseen/kit.h"

const Family unseen_families[] = {
    {"tipstaff", &unseen_tipstaff, FAMILY_CHASES},
    {"postilion", &unseen_postilion, FAMILY_CHASES},
    {"highwayman", &unseen_highwayman, FAMILY_CHASES},
    {"posse", &unseen_posse, FAMILY_CHASES},
    {"moonlighter", &unseen_moonlighter, FAMILY_CHASES},
    {"understudy", &unseen_understudy, FAMILY_CHASES},
    {"trapdoor", &unseen_trapdoor, FAMILY_CHASES},
    {"assessor", &unseen_assessor, FAMILY_CHASES},
    {"pillbug", &unseen_pillbug, FAMILY_REACTS},
    {"comptroller", &unseen_comptroller, FAMILY_REACTS},
    {"shop_steward", &unseen_shop_steward, FAMILY_REACTS},
    {"bittern", &unseen_bittern, FAMILY_REACTS},
    {"backoff", &unseen_backoff, FAMILY_REACTS},
    {"sentry_go", &unseen_sentry_go, FAMILY_REACTS},
    {"islander", &unseen_islander, FAMILY_REACTS},
    {"hotspur", &unseen_hotspur, FAMILY_REACTS},
    {"tipsy", &unseen_tipsy, FAMILY_REACTS},
    {"woodcock", &unseen_woodcock, FAMILY_REACTS},
    {"appraiser", &unseen_appraiser, FAMILY_PLAIN},
    {"hill_climber", &unseen_hill_climber, FAMILY_PLAIN},
    {"seamster", &unseen_seamster, FAMILY_PLAIN},
    {"slowcoach", &unseen_slowcoach, FAMILY_PLAIN},
    {"seed_drill", &unseen_seed_drill, FAMILY_PLAIN},
    {"whorl", &unseen_whorl, FAMILY_PLAIN},
};

const int unseen_family_count = sizeof unseen_families / sizeof *unseen_families;
