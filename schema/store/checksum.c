#include "schema/store/checksum.h"

#include "common/hash.h"

static uint64_t hash_score_changes(uint64_t hash, const Match *match) {
    for (size_t i = 0; i < match->score_changes.count; i++) {
        const ScoreChange *change = &match->score_changes.items[i];
        int64_t moment = (int64_t)change->round * MAX_SEATS + change->seat;
        hash = hash_integer(hash, moment << 32 | change->score);
    }
    return hash;
}

StoredHashes record_hashes(const Match *match) {
    uint64_t identity = match_identity(match);
    uint64_t hash = hash_integer(identity, (int64_t)match->fingerprint);
    hash = hash_text(hash, ending_name(match->ending));
    for (int seat = 0; seat < match->settings.seats; seat++) {
        hash = hash_integer(hash, match->seats[seat].score);
    }
    hash = hash_score_changes(hash, match);
    return (StoredHashes){identity,
                          hash_bytes(hash, match->checkpoints.items, match->checkpoints.count)};
}

uint64_t summary_checksum(const Match *match, StoredHashes hashes) {
    uint64_t hash = hash_integer(match_hash_summary(match), (int64_t)hashes.identity);
    hash = hash_integer(hash, (int64_t)hashes.checksum);
    hash = hash_integer(hash, (int64_t)match->fingerprint);
    hash = hash_integer(hash, match->rounds);
    hash = hash_text(hash, ending_name(match->ending));
    for (int seat = 0; seat < match->settings.seats; seat++) {
        hash = hash_integer(hash, match->seats[seat].score);
    }
    return hash;
}

uint64_t scores_checksum(const Match *match) {
    return hash_score_changes(0, match);
}
