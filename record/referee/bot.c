#include "record/referee/bot.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "replay/protocol/protocol.h"

enum { HEARD_CAPACITY = MAX_LINE_BYTES + 1, PIPE_CAPACITY = 64 << 10 };

static bool is_dismissed(const Bot *bot) {
    return !bot->question.places && !bot->question.moves;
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

static void take_line(Bot *bot, const char *line, size_t length) {
    const Question *question = &bot->question;
    size_t start = 0;
    size_t end = 0;
    if (protocol_read_note(line, length, &start, &end)) {
        bot_logger_add_note(&bot->logger, line + start, end - start);
        return;
    }
    bool is_valid =
        question->places
            ? protocol_read_places(line, length, &bot->settings, question->places, &bot->failure)
            : protocol_read_moves(line, length, &bot->settings, question->moves, &bot->failure);
    bot->state = !is_valid ? BOT_FAILED : is_all_sent(bot) ? BOT_READY : BOT_ANSWERED;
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
    *bot = (Bot){.logger = {.log = &match->seats[seat].log},
                 .settings = match->settings,
                 .limits = limits,
                 .heard = malloc(HEARD_CAPACITY)};
    Buffer greeting = {0};
    protocol_write_greeting(&greeting, &match->settings, seat);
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
    free(bot->heard);
    bot->heard = NULL;
    bot->state = BOT_GONE;
}

void bot_ask(Bot *bot, Question question) {
    bot->state = BOT_THINKING;
    bot->question = question;
    bot->sent_bytes = 0;
    bot->thinking = 0;
    send_more(bot);
    take_lines(bot);
}

void bot_dismiss(Bot *bot, const Buffer *message) {
    bot_ask(bot, (Question){.message = message});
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

static bool is_starting(const Bot *bot) {
    return bot->logger.log->thinking.count == 0;
}

static int time_allowed_ms(const Bot *bot) {
    /* Two waits are not for an answer, and end whatever the limits are. */
    enum { PATIENCE_MS = 1000 };
    int limit = is_starting(bot) ? bot->limits.start_ms : bot->limits.move_ms;
    bool is_patience = is_dismissed(bot) || (bot->state == BOT_ANSWERED && limit == NO_LIMIT);
    return is_patience ? PATIENCE_MS : limit;
}

int64_t bot_time_left(const Bot *bot) {
    int allowed = time_allowed_ms(bot);
    return allowed == NO_LIMIT ? INT64_MAX : allowed * INT64_C(1000) - bot->thinking;
}

void bot_call_time(Bot *bot) {
    if (bot->state == BOT_THINKING) {
        read_output(bot);
    }
    if (!bot_is_busy(bot)) {
        return;
    }
    const char *option = is_starting(bot) ? "--start-time" : "--move-time";
    if (bot->state == BOT_ANSWERED) {
        error_set(&bot->failure, STATUS_FAILED, "answers, but does not read its input");
    } else if (!is_all_sent(bot)) {
        error_set(&bot->failure, STATUS_FAILED,
                  "timed out after %d ms (%s), and did not read all its input",
                  time_allowed_ms(bot), option);
    } else {
        error_set(&bot->failure, STATUS_FAILED,
                  "timed out after %d ms (%s); does it end each answer with a newline and flush "
                  "its output?",
                  time_allowed_ms(bot), option);
    }
    bot->state = BOT_FAILED;
}

bool bot_close_round(Bot *bot, int round, Error *err) {
    uint32_t thinking = bot->thinking < UINT32_MAX ? (uint32_t)bot->thinking : UINT32_MAX;
    bool ok = bot_logger_close_round(&bot->logger, round, err) &&
              (bot->state != BOT_READY || ARRAY_PUSH(&bot->logger.log->thinking, thinking) ||
               FAIL_MEMORY(err));
    if (bot->state == BOT_SILENT) {
        process_explain_silence(&bot->process, &bot->failure);
    }
    if (bot->state == BOT_SILENT || bot->state == BOT_FAILED) {
        bot_stop(bot);
    }
    return ok;
}
