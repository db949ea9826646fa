#include "tests/accuracy/families/families.h"

extern const Strategy trail_follower_family, gap_keeper_family, move_copier_family,
    interceptor_family, pair_hunter_family, ambusher_family, near_stopper_family,
    paint_stopper_family, pacing_evader_family, fleeing_evader_family, repainter_family,
    surveyor_family, pacer_family, napper_family, sweeper_family;
extern const Strategy escort_family, pincer_family, hound_family, shadow_family, warden_family,
    stunted_family, watchman_family, refugee_family, bolter_family, climber_family, convoy_family,
    shifts_family;

const Family first_families[] = {
    {"trail_follower", &trail_follower_family, FAMILY_CHASES},
    {"gap_keeper", &gap_keeper_family, FAMILY_CHASES},
    {"move_copier", &move_copier_family, FAMILY_CHASES},
    {"interceptor", &interceptor_family, FAMILY_CHASES},
    {"pair_hunter", &pair_hunter_family, FAMILY_CHASES},
    {"ambusher", &ambusher_family, FAMILY_CHASES},
    {"near_stopper", &near_stopper_family, FAMILY_REACTS},
    {"paint_stopper", &paint_stopper_family, FAMILY_REACTS},
    {"pacing_evader", &pacing_evader_family, FAMILY_REACTS},
    {"fleeing_evader", &fleeing_evader_family, FAMILY_REACTS},
    {"repainter", &repainter_family, FAMILY_PLAIN},
    {"surveyor", &surveyor_family, FAMILY_PLAIN},
    {"pacer", &pacer_family, FAMILY_PLAIN},
    {"napper", &napper_family, FAMILY_PLAIN},
    {"sweeper", &sweeper_family, FAMILY_PLAIN},
    {"escort", &escort_family, FAMILY_CHASES},
    {"pincer", &pincer_family, FAMILY_CHASES},
    {"hound", &hound_family, FAMILY_CHASES},
    {"shadow", &shadow_family, FAMILY_CHASES},
    {"warden", &warden_family, FAMILY_CHASES},
    {"stunted", &stunted_family, FAMILY_REACTS},
    {"watchman", &watchman_family, FAMILY_REACTS},
    {"refugee", &refugee_family, FAMILY_REACTS},
    {"bolter", &bolter_family, FAMILY_REACTS},
    {"climber", &climber_family, FAMILY_PLAIN},
    {"convoy", &convoy_family, FAMILY_PLAIN},
    {"shifts", &shifts_family, FAMILY_PLAIN},
};
const int first_family_count = sizeof first_families / sizeof *first_families;
