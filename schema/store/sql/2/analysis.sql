-- The kinds evade and loop, the role evader, and each kind's share of a seat's robot-rounds.
-- The new columns are NULL in an analysis kept by format 1, until it is made again.

-- Of its rows in role_records and episode_records, to notice damage.
ALTER TABLE analyses ADD COLUMN roles_checksum INTEGER;
ALTER TABLE analyses ADD COLUMN episodes_checksum INTEGER;

ALTER TABLE role_records ADD COLUMN evader INTEGER;
ALTER TABLE role_records ADD COLUMN evader_round INTEGER;
ALTER TABLE role_records ADD COLUMN chases_evaded INTEGER;
ALTER TABLE role_records ADD COLUMN stop_share REAL;
ALTER TABLE role_records ADD COLUMN counter_stop_share REAL;
ALTER TABLE role_records ADD COLUMN prowl_share REAL;
ALTER TABLE role_records ADD COLUMN evade_share REAL;
ALTER TABLE role_records ADD COLUMN loop_share REAL;

DROP VIEW IF EXISTS episodes;
CREATE VIEW episodes AS
SELECT e.match_id,
       CASE kind WHEN 0 THEN 'chase' WHEN 1 THEN 'stop' WHEN 2 THEN 'counter-stop'
                 WHEN 3 THEN 'standoff' WHEN 4 THEN 'prowl' WHEN 5 THEN 'evade'
                 WHEN 6 THEN 'loop' END AS kind,
       e.seat, robot, first_round, last_round, target_seat, target_robot,
       last_round - first_round + 1 AS rounds,
       confidence / 100.0 AS confidence, distance / 100.0 AS distance, painted_over, points_taken,
       (SELECT player FROM seat_records s WHERE s.match_id = e.match_id AND s.seat = e.seat)
           AS player,
       (SELECT player FROM seat_records s WHERE s.match_id = e.match_id AND s.seat = target_seat)
           AS target_player
FROM episode_records e;

DROP VIEW IF EXISTS roles;
CREATE VIEW roles AS
SELECT match_id, seat, player, chaser, counter_chaser, counter_counter_chaser,
       chase_began, chase_share, chases_suffered, chases_answered, reaction_rounds,
       CASE WHEN chases_answered > 0 THEN resumed END AS resumed,
       chases, halts_faced, halts_prowled, r.points_taken, r.points_lost,
       chaser_round, counter_chaser_round, counter_counter_chaser_round,
       evader, evader_round, chases_evaded,
       stop_share, counter_stop_share, prowl_share, evade_share, loop_share
FROM role_records r JOIN seat_records USING (match_id, seat);
