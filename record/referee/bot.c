#include "record/referee/bot.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "common/text.h"
#include "record/referee/start_advice.h"

enum { HEARD_CAPACITY = MAX_LINE_BYTES + 1, PIPE_CAPACITY = 64 << 10 };

static bool is_dismissed(const Bot *bot) {
    return bot->question.round == NO_ROUND;
}

static bool is_starting(const Bot *bot) {
    return bot->answers == 0;
}

static bool is_logged(const Bot *bot) {
    return bot->question.round >= bot->first_logged_round;
}

static bool is_all_sent(const Bot *bot) {
    return bot->sent_bytes == bot->question.message->length;
}

static void send_more(Bot *bot) {
    const Buffer *message = bot->question.message;
    ssize_t length = write(bot->process.input, message->bytes + bot->sent_bytes,
                           message->length - bot->sent_bytes);
    bot->sent_bytes += length > 0 ? (size_t)length : 0;
    if (is_all_sent(bot) && bot->state == BOT_ANSWERED) {
        bot->state = BOT_READY;
    }
    if (is_all_sent(bot) && is_dismissed(bot)) {
        descriptor_close(&bot->process.input);
    }
}

static bool read_answer(const Bot *bot, const char *line, size_t length, Error *err) {
    const Question *question = &bot->question;
    if (question->round == 0) {
        return protocol_read_places(line, length, &bot->settings, question->places, err);
    }
    return !question->moves ||
           protocol_read_moves(line, length, &bot->settings, question->moves, err);
}

static void take_line(Bot *bot, const char *line, size_t length) {
    size_t start = 0;
    size_t end = 0;
    if (protocol_read_note(line, length, &start, &end)) {
        if (is_logged(bot)) {
            bot_logger_add_note(&bot->logger, line + start, end - start);
        }
        return;
    }
    bool is_valid = read_answer(bot, line, length, &bot->failure);
    if (!is_valid && is_starting(bot) && protocol_is_blank(line, length)) {
        /* It has failed, but a banner's next line will show the cause better. */
        bot->has_blank_opening = true;
    } else if (!is_valid || bot->has_blank_opening) {
        bot->state = BOT_FAILED;
    } else {
        bot->state = is_all_sent(bot) ? BOT_READY : BOT_ANSWERED;
    }
}

/* Takes lines up to the answer. What follows belongs to the next question, so that a match does
 * not depend on how the bot's output happened to be split. */
static void take_lines(Bot *bot) {
    if (is_dismissed(bot)) {
        bot->heard_start = bot->heard_end;
    }
    while (bot->state == BOT_THINKING) {
        const char *line = bot->heard + bot->heard_start;
        size_t available = bot->heard_end - bot->heard_start;
        const char *newline = memchr(line, '\n', available);
        if (newline) {
            bot->heard_start += (size_t)(newline - line) + 1;
            take_line(bot, line, (size_t)(newline - line));
        } else if (available == HEARD_CAPACITY) {
            bot->state = BOT_FAILED;
            error_set(&bot->failure, STATUS_FAILED, "printed a line longer than %d KiB",
                      MAX_LINE_BYTES >> 10);
        } else {
            return;
        }
    }
}

static void read_output(Bot *bot) {
    if (bot->process.output == NO_DESCRIPTOR) {
        bot->state = BOT_SILENT;
        return;
    }
    bot->heard_end -= bot->heard_start;
    memmove(bot->heard, bot->heard + bot->heard_start, bot->heard_end);
    bot->heard_start = 0;
    ssize_t length =
        read(bot->process.output, bot->heard + bot->heard_end, HEARD_CAPACITY - bot->heard_end);
    if (length > 0) {
        bot->heard_end += (size_t)length;
        take_lines(bot);
    } else if (length == 0 && is_dismissed(bot)) {
        descriptor_close(&bot->process.output); /* it may still be saving what it learnt */
    } else if (length == 0 || (errno != EAGAIN && errno != EINTR)) {
        bot->state = BOT_SILENT;
    }
}

/* One read, so that a flood cannot hold the referee. */
static void read_errors(Bot *bot) {
    char bytes[PIPE_CAPACITY];
    ssize_t length = read(bot->process.errors, bytes, sizeof bytes);
    if (length > 0) {
        bot_logger_add_errors(&bot->logger, bytes, (size_t)length);
    } else if (length == 0) {
        descriptor_close(&bot->process.errors);
    }
}

bool bot_start(Bot *bot, const Player *player, Match *match, int seat, TimeLimits limits,
               Error *err) {
    BotLog *log = &match->seats[seat].log;
    *bot = (Bot){.player = player,
                 .logger = {.log = log},
                 .settings = seat_settings(match, seat),
                 .limits = limits,
                 .bank = time_bank_open(limits.bank_ms),
                 .first_logged_round = seat_first_answer(&match->seats[seat]),
                 .heard = malloc(HEARD_CAPACITY)};
    if (limits.bank_ms > 0) {
        log->start_ms = limits.start_ms;
        log->move_ms = limits.move_ms;
        log->bank_ms = limits.bank_ms;
    }
    Buffer greeting = {0};
    protocol_write_greeting(&greeting, &bot->settings, seat);
    /* The greeting is short and the pipe empty, so one write does it. */
    bool ok = ((bot->heard && !greeting.failed) || FAIL_MEMORY(err)) &&
              process_start(&bot->process, player, err) &&
              (write(bot->process.input, greeting.bytes, greeting.length) > 0 ||
               FAIL_ERRNO(err, "cannot write to it"));
    buffer_destroy(&greeting);
    bot->state = ok ? BOT_READY : BOT_GONE;
    return ok;
}

void bot_stop(Bot *bot) {
    if (bot->state != BOT_GONE) {
        read_errors(bot);
        bot_logger_trim(&bot->logger);
    }
    process_stop(&bot->process);
    bot_logger_destroy(&bot->logger);
    buffer_destroy(&bot->message_with_bank);
    free(bot->heard);
    bot->heard = NULL;
    bot->state = BOT_GONE;
}

void bot_ask(Bot *bot, Question question) {
    bot->state = BOT_THINKING;
    bot->question = question;
    if (bot->limits.bank_ms > 0 && !is_dismissed(bot)) {
        Buffer *message = &bot->message_with_bank;
        buffer_clear(message);
        protocol_write_bank(message, bot->bank);
        buffer_append(message, question.message->bytes, question.message->length);
        bot->question.message = message;
    }
    bot->sent_bytes = 0;
    bot->thinking = 0;
    send_more(bot);
    take_lines(bot);
}

void bot_dismiss(Bot *bot, const Buffer *message) {
    bot_ask(bot, (Question){.round = NO_ROUND, .message = message});
}

void bot_watch(const Bot *bot, struct pollfd watches[WATCHES_A_BOT]) {
    const Process *process = &bot->process;
    bool is_sending = bot_is_busy(bot) && !is_all_sent(bot);
    bool is_listening = bot->state == BOT_THINKING;
    /* Once a dismissed bot's output has closed, what is left to hear of is its exit. */
    int voice = process->output != NO_DESCRIPTOR ? process->output : process->control;
    watches[WATCH_INPUT] = (struct pollfd){is_sending ? process->input : NO_DESCRIPTOR, POLLOUT, 0};
    watches[WATCH_OUTPUT] = (struct pollfd){is_listening ? voice : NO_DESCRIPTOR, POLLIN, 0};
    watches[WATCH_ERRORS] =
        (struct pollfd){bot->state != BOT_GONE ? process->errors : NO_DESCRIPTOR, POLLIN, 0};
}

void bot_serve(Bot *bot, const struct pollfd watches[WATCHES_A_BOT]) {
    if (watches[WATCH_INPUT].revents) {
        send_more(bot);
    }
    if (watches[WATCH_OUTPUT].revents) {
        read_output(bot);
    }
    if (watches[WATCH_ERRORS].revents) {
        read_errors(bot);
    }
}

static int answer_limit_ms(const Bot *bot) {
    return is_starting(bot) ? bot->limits.start_ms : bot->limits.move_ms;
}

static int end_limit_ms(const Bot *bot) {
    return bot->limits.end_ms > 0 ? bot->limits.end_ms : DEFAULT_END_MS;
}

int64_t bot_time_left(const Bot *bot) {
    /* Waits that are not for an answer end whatever the limits are. */
    enum { PATIENCE_MS = 1000 };
    int limit = answer_limit_ms(bot);
    if (is_dismissed(bot)) {
        return end_limit_ms(bot) * INT64_C(1000) - bot->thinking;
    }
    if (bot->has_blank_opening || (bot->state == BOT_ANSWERED && limit == NO_LIMIT)) {
        return PATIENCE_MS * INT64_C(1000) - bot->thinking;
    }
    return limit == NO_LIMIT ? INT64_MAX : limit * INT64_C(1000) + bot->bank.left - bot->thinking;
}

static bool is_crowded_by_bots(const TimeLimits *limits) {
    return limits->cores > 0 && limits->crowd > limits->cores;
}

static void add_crowding(const TimeLimits *limits, Buffer *reason) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    double load = 0;
    if (is_crowded_by_bots(limits)) {
        buffer_printf(reason, "; up to %d bots were crowded on %d core%s, so try fewer --jobs",
                      limits->crowd, limits->cores, plural(limits->cores));
    } else if (getloadavg(&load, 1) == 1 && load > (double)cores) {
        buffer_printf(reason,
                      "; the machine was crowded, with a load of %.1f on %ld core%s, so "
                      "try fewer --jobs or other programs",
                      load, cores, plural(cores));
    }
}

static void add_likely_cause(const Bot *bot, Buffer *reason) {
    bool has_moved = bot->answers > 1; /* the first answer often has a flush of its own */
    const char *bank = bot->limits.bank_ms > 0 ? "" : "; --time-bank allows for a pause";
    if (process_is_computing(&bot->process)) {
        buffer_printf(reason, "; it was slow, and still computing%s", bank);
    } else if (!is_all_sent(bot)) {
        buffer_add(reason, "; it did not read all its input");
    } else if (bot->heard_end > bot->heard_start) {
        buffer_add(reason, "; its last line had no newline at the end");
    } else if (has_moved) {
        buffer_printf(reason, "; it was slow or stuck, after %d answers in time%s", bot->answers,
                      bank);
    } else if (!is_crowded_by_bots(&bot->limits)) {
        buffer_add(reason, "; is it slow, or does it not end each answer with a newline and "
                           "flush its output?");
    }
}

static void explain_timeout(Bot *bot) {
    Buffer reason = {0};
    buffer_printf(&reason, "timed out after %d ms (%s)", answer_limit_ms(bot),
                  is_starting(bot) ? "--start-time" : "--move-time");
    if (bot->limits.bank_ms > 0) {
        buffer_printf(&reason, " and the last %d ms of its --time-bank",
                      (int)(bot->bank.left / 1000));
    }
    add_likely_cause(bot, &reason);
    add_crowding(&bot->limits, &reason);
    error_set(&bot->failure, STATUS_FAILED, "%s", buffer_text(&reason));
    buffer_destroy(&reason);
}

void bot_call_time(Bot *bot) {
    if (is_dismissed(bot)) {
        bot->logger.log->killed_after_ms = end_limit_ms(bot);
        bot->state = BOT_FAILED;
        return;
    }
    if (bot->state == BOT_THINKING) {
        read_output(bot);
    }
    if (!bot_is_busy(bot)) {
        return;
    }
    if (bot->state == BOT_ANSWERED) {
        error_set(&bot->failure, STATUS_FAILED, "answers, but does not read its input");
    } else if (!bot->has_blank_opening) {
        explain_timeout(bot);
    }
    bot->state = BOT_FAILED;
}

static bool count_answer(Bot *bot, Error *err) {
    uint32_t thinking = bot->thinking < UINT32_MAX ? (uint32_t)bot->thinking : UINT32_MAX;
    if (is_logged(bot)) {
        time_bank_charge(&bot->bank, answer_limit_ms(bot), thinking);
    }
    bot->answers++;
    return !is_logged(bot) || ARRAY_PUSH(&bot->logger.log->thinking, thinking) || FAIL_MEMORY(err);
}

bool bot_close_round(Bot *bot, Error *err) {
    bool ok = (!bot->message_with_bank.failed || FAIL_MEMORY(err)) &&
              bot_logger_close_round(&bot->logger, bot->question.round, err) &&
              (bot->state != BOT_READY || count_answer(bot, err));
    if (bot->state == BOT_SILENT) {
        bot->was_signalled = process_explain_silence(&bot->process, &bot->failure);
    }
    if (bot->state == BOT_SILENT || bot->state == BOT_FAILED) {
        if (is_starting(bot)) {
            start_advice_add(bot->player, bot->state == BOT_SILENT, &bot->failure);
        }
        bot_stop(bot);
    }
    return ok;
}
