#include <inttypes.h>
#include <stdio.h>

#include "analyze/profile/print.h"
#include "analyze/results/role_tally.h"
#include "analyze/review/suggest.h"
#include "common/text.h"

/* The arguments for COUNT " game%s", and for SHAPE. */
#define COUNT "%" PRId64
#define COUNTED(count) (count), plural(count)
#define SHAPE "%d/%d/%d"
#define SHAPED(shape) (shape).robots, (shape).seats, (shape).size

enum { MAX_OPPONENTS_TOLD = 8, MAX_SETTINGS_TOLD = 4, SHAPE_WIDTH = 8, QUESTION_WIDTH = 18 };

typedef struct {
    const Profile *profile;
    const char *db_option;
    Sheet sheet;
    Buffer text, command;
} Writer;

static void put_item(Writer *writer, const char *label, int width) {
    sheet_item(&writer->sheet, label, width, buffer_text(&writer->text));
    buffer_clear(&writer->text);
}

static void put_paragraph(Writer *writer) {
    sheet_paragraph(&writer->sheet, buffer_text(&writer->text));
    buffer_clear(&writer->text);
}

static void put_command(Writer *writer) {
    sheet_command(&writer->sheet, buffer_text(&writer->text), buffer_text(&writer->command));
    buffer_clear(&writer->text);
    buffer_clear(&writer->command);
}

static void say_results(Buffer *text, Results results) {
    buffer_printf(text, "won " COUNT ", tied " COUNT " and lost " COUNT, results.wins, results.ties,
                  results.losses);
}

static void write_summary(Writer *writer) {
    const Profile *profile = writer->profile;
    sheet_heading(&writer->sheet, "%s in " COUNT " %s", profile->player, profile->matches,
                  profile->matches == 1 ? "match" : "matches");
    if (profile->results.games > profile->matches) {
        buffer_printf(&writer->text, "It took " COUNT " seats, each counted as a game. ",
                      profile->results.games);
    }
    buffer_add(&writer->text, "It ");
    say_results(&writer->text, profile->results);
    PhaseKind usual = PHASE_ROAMING;
    for (PhaseKind kind = 0; kind < PHASE_KIND_COUNT; kind++) {
        usual = profile->openings[kind] > profile->openings[usual] ? kind : usual;
    }
    buffer_printf(&writer->text, ". Its usual opening: %s, in " COUNT " of " COUNT " game%s.",
                  phase_kind_name(usual), profile->openings[usual],
                  COUNTED(profile->results.games));
    put_paragraph(writer);
}

static const char *answer_word(int64_t yes, int64_t total) {
    if (yes == 0) {
        return "No";
    }
    return yes * 2 > total ? "Yes" : yes * RARE_PARTS < total ? "Rarely" : "Sometimes";
}

static void say_verdict(Buffer *text, const RoleRecord *record, const char *games) {
    int64_t tested = record->yes + record->no;
    buffer_printf(text, "%s: in " COUNT " of " COUNT " game%s%s.", answer_word(record->yes, tested),
                  record->yes, COUNTED(tested), games);
}

static void say_example(Buffer *text, Example example) {
    if (example.match != 0 && example.round != NO_ROUND) {
        buffer_printf(text, " See match " COUNT ", round %d.", example.match, example.round);
    }
}

static void write_chasing(Writer *writer) {
    const Profile *profile = writer->profile;
    const RoleRecord *record = &profile->roles[ROLE_CHASER];
    if (record->yes + record->no == 0) {
        buffer_add(&writer->text, "Untested.");
    } else {
        say_verdict(&writer->text, record, "");
    }
    if (record->yes > 0) {
        int first = tally_median(&profile->chase_began).value;
        int team = profile->team_chase_began.total > 0
                       ? tally_median(&profile->team_chase_began).value
                       : first;
        buffer_printf(&writer->text, " It typically starts in round %d", first);
        if (team > first) {
            buffer_printf(&writer->text, ", with most of the team joining by round %d", team);
        }
        buffer_printf(&writer->text,
                      ". Chasing took %.0f%% of its robots' time in those games, and gained " COUNT
                      " point%s in all.",
                      100 * profile->chase_shares / (double)record->yes,
                      COUNTED(profile->points_taken));
        say_example(&writer->text, record->shown);
    }
    put_item(writer, "Chases?", QUESTION_WIDTH);
}

static void write_stopping(Writer *writer) {
    const Profile *profile = writer->profile;
    const RoleRecord *record = &profile->roles[ROLE_COUNTER_CHASER];
    if (record->yes + record->no == 0) {
        buffer_add(&writer->text, "Untested: no chase called for an answer.");
    } else {
        say_verdict(&writer->text, record, " that tested it");
        if (profile->reaction_rounds.total > 0) {
            int rounds = tally_median(&profile->reaction_rounds).value;
            buffer_printf(&writer->text, " It typically stops %d round%s after being reached.",
                          COUNTED(rounds));
        }
        if (profile->points_lost > 0) {
            buffer_printf(&writer->text, " Followers gained " COUNT " point%s from it in all.",
                          COUNTED(profile->points_lost));
        }
        say_example(&writer->text, record->shown);
    }
    put_item(writer, "Stops when chased?", QUESTION_WIDTH);
    if (record->yes > 0 && profile->chases_answered > 0) {
        buffer_printf(&writer->text, "%s: after " COUNT " of " COUNT " stop%s.",
                      answer_word(profile->resumed, profile->chases_answered), profile->resumed,
                      COUNTED(profile->chases_answered));
        put_item(writer, "Resumes?", QUESTION_WIDTH);
    }
}

static void write_prowling(Writer *writer) {
    const RoleRecord *record = &writer->profile->roles[ROLE_COUNTER_COUNTER_CHASER];
    if (record->yes + record->no == 0) {
        buffer_add(&writer->text, "Untested: no target of its own halted.");
    } else {
        say_verdict(&writer->text, record, " in which a target halted");
        say_example(&writer->text, record->shown);
    }
    put_item(writer, "Prowls?", QUESTION_WIDTH);
}

static void write_tests(Writer *writer) {
    const Profile *profile = writer->profile;
    for (Role role = ROLE_COUNTER_CHASER; profile->definition && role < ROLE_COUNT; role++) {
        bool can_arise = role == ROLE_COUNTER_CHASER || profile->roles[ROLE_CHASER].yes > 0;
        if (can_arise && profile->roles[role].shown.match == 0) {
            suggest_role_purpose(&writer->text, "it", profile->definition, role);
            suggest_role_test(&writer->command, profile->player, profile->definition, role,
                              &profile->defined_in, writer->db_option);
            put_command(writer);
        }
    }
}

static void write_settings(Writer *writer) {
    const Profile *profile = writer->profile;
    sheet_heading(&writer->sheet, "By setting (robots/seats/size)");
    for (size_t i = 0; i < profile->settings.count; i++) {
        const SettingRecord *setting = &profile->settings.items[i];
        say_results(&writer->text, setting->results);
        if (setting->chase_began.total > 0) {
            buffer_printf(&writer->text, "; chased in " COUNT ", typically from round %d",
                          setting->chase_began.total, tally_median(&setting->chase_began).value);
        }
        char label[sizeof "256/16/1024"];
        snprintf(label, sizeof label, SHAPE, SHAPED(setting->shape));
        put_item(writer, label, SHAPE_WIDTH);
    }
}

static void say_opponent(Buffer *text, const Opponent *opponent) {
    buffer_printf(text, "%s, in " COUNT " of " COUNT " meeting%s", opponent->name, opponent->behind,
                  COUNTED(opponent->met));
    if (opponent->settings.count == 1) {
        buffer_printf(text, " at " SHAPE, SHAPED(opponent->settings.items[0].shape));
        return;
    }
    for (size_t i = 0; i < opponent->settings.count && opponent->settings.items[i].behind > 0;
         i++) {
        Meetings meetings = opponent->settings.items[i];
        if (i == MAX_SETTINGS_TOLD) {
            buffer_add(text, ", and in other settings");
            break;
        }
        buffer_printf(text, "%s " COUNT " of " COUNT " at " SHAPE, i == 0 ? ":" : ",",
                      meetings.behind, meetings.met, SHAPED(meetings.shape));
    }
}

static void write_opponents(Writer *writer) {
    const Profile *profile = writer->profile;
    size_t count = 0;
    while (count < profile->opponents.count && profile->opponents.items[count].behind > 0) {
        count++;
    }
    sheet_heading(&writer->sheet, "Who finishes ahead of it");
    for (size_t i = 0; i < count && i < MAX_OPPONENTS_TOLD; i++) {
        say_opponent(&writer->text, &profile->opponents.items[i]);
        buffer_add_char(&writer->text, '.');
        put_paragraph(writer);
    }
    if (count == 0) {
        sheet_paragraph(&writer->sheet, "No other player.");
    } else if (count > MAX_OPPONENTS_TOLD) {
        buffer_printf(&writer->text, "And %zu more, which --format json lists.",
                      count - MAX_OPPONENTS_TOLD);
        put_paragraph(writer);
    }
}

static void write_ways_of_losing(Writer *writer) {
    sheet_heading(&writer->sheet, "How it loses");
    for (int i = 0; i < LOSS_CAUSE_COUNT && writer->profile->ways[i].margins.total > 0; i++) {
        const WayOfLosing *way = &writer->profile->ways[i];
        TallyEntry typical = tally_median(&way->margins);
        buffer_printf(&writer->text, "In " COUNT " game%s %s. %s match " COUNT,
                      COUNTED(way->margins.total), loss_cause_phrase(way->cause),
                      way->margins.total > 1 ? "Typical is" : "That was", typical.example.match);
        if (typical.value > 0) {
            buffer_printf(&writer->text, ", lost by %d", typical.value);
        }
        if (typical.example.round > 1) {
            buffer_printf(&writer->text, "; see round %d", typical.example.round);
        }
        buffer_add_char(&writer->text, '.');
        suggest_review(&writer->command, typical.example.match, typical.example.seat,
                       writer->db_option);
        put_command(writer);
    }
}

bool profile_print_prose(const Profile *profile, ProseFormat format, const char *db_option,
                         Error *err) {
    Writer writer = {.profile = profile, .db_option = db_option};
    sheet_init(&writer.sheet, format);
    write_summary(&writer);
    sheet_heading(&writer.sheet, "Behaviour");
    write_chasing(&writer);
    write_stopping(&writer);
    if (profile->roles[ROLE_CHASER].yes > 0) {
        write_prowling(&writer);
    }
    write_tests(&writer);
    write_settings(&writer);
    write_opponents(&writer);
    if (profile->results.losses > 0) {
        write_ways_of_losing(&writer);
    }
    writer.sheet.out.failed |= writer.text.failed || writer.command.failed;
    buffer_destroy(&writer.text);
    buffer_destroy(&writer.command);
    return sheet_finish(&writer.sheet, err);
}
