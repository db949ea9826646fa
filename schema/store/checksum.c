#include "schema/store/checksum.h"

#include "common/hash.h"

uint64_t record_checksum(const Match *match, uint64_t identity) {
    uint64_t hash = hash_integer(identity, (int64_t)match->fingerprint);
    hash = hash_text(hash, ending_name(match->ending));
    for (int seat = 0; seat < match->settings.seats; seat++) {
        hash = hash_integer(hash, match->seats[seat].score);
    }
    for (size_t i = 0; i < match->score_changes.count; i++) {
        const ScoreChange *change = &match->score_changes.items[i];
        int64_t moment = (int64_t)change->round * MAX_SEATS + change->seat;
        hash = hash_integer(hash, moment << 32 | change->score);
    }
    return hash_bytes(hash, match->checkpoints.items, match->checkpoints.count);
}
