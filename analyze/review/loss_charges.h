/* What each way of spending its time cost a seat. Each of these adds to an array of zeros. */
#pragma once

#include "analyze/review/loss.h"

/* Charges the seat's steps in the stretch with what the winner earned as they were made, and with
 * one point more in all, so that time is never free. */
void loss_charge_steps(const Facts *facts, const Loss *loss, double charges[STEP_USE_COUNT]);

/* Sums the loss's step charges by part, less what each earned. `whole` is the seat's account of all
 * its rounds. */
void loss_charge_parts(const Facts *facts, const Loss *loss, const SeatAccount *whole,
                       double charges[LOSS_CAUSE_COUNT]);

/* The same in steps, for rounds in which the winner may have earned nothing. */
void loss_count_steps(const SeatAccount *account, double steps[LOSS_CAUSE_COUNT]);
