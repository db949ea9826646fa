/* Families of bots that declare what each robot means to do. They were written from the
 * definitions of the behaviours, without sight of the detector. Each is a program of its own,
 * which varies its habits by its seat's seed.
 *
 * A family that reacts declares what it believes. It may take a passer-by for a chaser, and then
 * declares a counter-stop or an evasion whose target has declared no chase. */
#pragma once

#include "record/players/strategy.h"

typedef enum {
    FAMILY_CHASES, /* declares chase, standoff and prowl */
    FAMILY_REACTS, /* builds, and declares counter-stop or evade */
    FAMILY_PLAIN   /* declares nothing */
} FamilyKind;

typedef struct {
    const char *name;
    const Strategy *strategy;
    FamilyKind kind;
} Family;

/* The detector's parameters are fitted on these three sets, which were written separately. */
extern const Family first_families[], second_families[], third_families[];
extern const int first_family_count, second_family_count, third_family_count;

/* These are never fitted on, and whoever changes the detector should not read them. The held-out
 * ones may be scored to choose between designs. The unseen ones are scored only for the manual. */
extern const Family held_out_families[], unseen_families[];
extern const int held_out_family_count, unseen_family_count;
