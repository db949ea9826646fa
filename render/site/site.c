#include "render/site/site.h"

#include <inttypes.h>
#include <string.h>

#include "analyze/cache.h"
#include "common/plural.h"
#include "render/report/colors.h"
#include "render/report/report.h"
#include "render/site/html.h"
#include "render/site/index_page.h"
#include "render/site/player_page.h"
#include "schema/match/result.h"

/* From page/, by way of the build. */
extern const char site_css[], site_js[];

typedef struct {
    SiteFolder *folder;
    Store *store;
    const SiteOptions *options;
    SiteSummary summary;
    int64_t untested_count; /* matches whose experiments were wanted, but could not be run */
    Buffer untested_reason; /* of the first */
} Site;

/* What a thread makes of one match. */
typedef struct {
    Buffer html;
    ProfileReading reading;
} MatchPage;

/* It names no other match and not the site's title, so a page changes only with its own match. */
static void write_navigation(const Match *match, Buffer *out) {
    buffer_add(out, "<nav><a href=\"" FROM_SUBFOLDER SITE_INDEX "\">‹ Standings</a>");
    for (int seat = 0; seat < match->settings.seats; seat++) {
        const char *name = match->seats[seat].player;
        buffer_printf(out, " <a class=\"player seat-%c\" href=\"" FROM_SUBFOLDER "%s\">",
                      seat_letter(seat), site_player_path(name).text);
        html_name(out, name);
        buffer_add(out, "</a>");
    }
    buffer_add(out, "</nav>");
}

static bool make_match_page(const Site *site, const Finding *finding,
                            const Experiments *experiments, Error *err) {
    const SiteOptions *options = site->options;
    MatchPage *result = finding->result;
    Page page = *options->page;
    page.title = NULL;
    Report report = {.page = &page,
                     .follows_dark_mode = options->follows_dark_mode,
                     .original = finding->match,
                     .analysis = finding->analysis,
                     .experiments = experiments,
                     .shows_private = options->shows_private,
                     .db_option = options->db_option};
    Buffer navigation = {0};
    bool ok = report_review(&report, err);
    if (ok) {
        profile_read(&result->reading, &report.review.facts);
        write_navigation(report.match, &navigation);
        report.frame = &(SiteFrame){HTML_HEAD(FROM_SUBFOLDER), buffer_text(&navigation),
                                    HTML_SCRIPT(FROM_SUBFOLDER, SITE_VIEWER_SCRIPT)};
        ok = (!navigation.failed || FAIL_MEMORY(err)) && report_write(&report, &result->html, err);
    }
    report_destroy(&report);
    buffer_destroy(&navigation);
    return ok;
}

/* Experiments need the store and use every thread themselves, so with them the page waits. */
static bool work_on_match(const void *context, const Finding *finding, Error *err) {
    const Site *site = context;
    if (!site_summary_covers(&site->summary, finding->match)) {
        return true;
    }
    return report_check_length(finding->match, err) &&
           (site->options->experiments || make_match_page(site, finding, NULL, err));
}

static void count_untested(Site *site, const Match *match, const Experiments *experiments) {
    ExperimentStatus status = experiments->status;
    if (status == EXPERIMENTS_DONE || status == EXPERIMENTS_NO_CONTEST ||
        site->untested_count++ > 0) {
        return;
    }
    buffer_printf(&site->untested_reason, "in match %" PRId64 ", ", match->id);
    experiments_explain_status(experiments, match, &site->untested_reason);
    if (status == EXPERIMENTS_MISSING_BOT) {
        buffer_add(&site->untested_reason, ", with --roster or --bot");
    }
}

static bool make_tested_page(Site *site, const Finding *finding, Error *err) {
    ExperimentSetup setup = *site->options->experiments;
    setup.match = finding->match;
    setup.seat = result_explained_seat(finding->match, NO_SEAT);
    Experiments experiments = {0};
    bool ok = experiments_obtain(site->store, &setup, &experiments, err);
    if (ok) {
        count_untested(site, finding->match, &experiments);
        /* Only the publisher can give a missing bot, so the page does not ask its readers to. */
        bool lacks_bot = experiments.status == EXPERIMENTS_MISSING_BOT;
        ok = make_match_page(site, finding, lacks_bot ? NULL : &experiments, err);
    }
    experiments_destroy(&experiments);
    return ok || FAIL_IN(err, "match %" PRId64, finding->match->id);
}

static bool finish_match(void *context, const Finding *finding, Error *err) {
    Site *site = context;
    MatchPage *page = finding->result;
    if (!site_summary_covers(&site->summary, finding->match)) {
        return true;
    }
    PublicMatch public;
    public_match_init(&public, finding->match);
    const Match *shown = site->options->shows_private ? finding->match : &public.match;
    return (!site->options->experiments || make_tested_page(site, finding, err)) &&
           site_folder_write(site->folder, site_match_path(finding->match->id).text, &page->html,
                             err) &&
           site_summary_add(&site->summary, finding->match, shown, finding->analysis,
                            &page->reading, err);
}

static void release_match(void *result) {
    buffer_destroy(&((MatchPage *)result)->html);
}

static bool write_matches(Site *site, const Selection *selection, int64_t *bad_count, Error *err) {
    AnalysisScan scan = {.context = site,
                         .parts = site->options->shows_private ? LOAD_ALL : LOAD_PLAY,
                         .analysis_parts = ROLES_AND_EPISODES,
                         .result_size = sizeof(MatchPage),
                         .work = work_on_match,
                         .finish = finish_match,
                         .release = release_match};
    bool ok = analysis_scan(selection, &scan, site->options->threads, bad_count, err);
    site_summary_finish(&site->summary);
    return ok;
}

static void write_player_colors(const Page *page, const void *context, Buffer *out) {
    const Standings *standings = context;
    for (int i = 0; i < standings->count; i++) {
        const char *name = standings->rows[i].player;
        SeatStyle style;
        page_player_styles(page, &name, 1, &style);
        buffer_printf(out, ".player-%d { --seat: " CSS_COLOR "; }\n", i, style.color);
    }
}

static void write_style(const Site *site, Buffer *out) {
    buffer_printf(out, "%s\n%s\n", report_css, site_css);
    colors_write(site->options->page, site->options->follows_dark_mode, write_player_colors,
                 &site->summary.overall, out);
}

static void write_viewer_script(const Site *site, Buffer *out) {
    (void)site;
    buffer_add(out, report_js);
}

static void write_list_script(const Site *site, Buffer *out) {
    (void)site;
    buffer_add(out, site_js);
}

static void write_index(const Site *site, Buffer *out) {
    index_page_write(&site->summary, site->options->title, out);
}

/* The index is last, so that it never leads to a page that is not there yet. */
static const struct {
    const char *path;
    void (*write)(const Site *site, Buffer *out);
} single_files[] = {
    {SITE_STYLE, write_style},
    {SITE_VIEWER_SCRIPT, write_viewer_script},
    {SITE_LIST_SCRIPT, write_list_script},
    {SITE_INDEX, write_index},
};

static bool write_single_files(Site *site, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(single_files); i++) {
        Buffer content = {0};
        single_files[i].write(site, &content);
        ok = site_folder_write(site->folder, single_files[i].path, &content, err);
        buffer_destroy(&content);
    }
    return ok;
}

static bool write_players(Site *site, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < site->summary.overall.count; i++) {
        PlayerPage page = {.summary = &site->summary,
                           .player = &site->summary.players[i],
                           .site_title = site->options->title,
                           .shows_commands = site->options->shows_private,
                           .db_option = site->options->db_option};
        Buffer html = {0};
        ok = player_page_write(&page, &html, err) &&
             site_folder_write(site->folder, site_player_path(page.player->name).text, &html, err);
        buffer_destroy(&html);
    }
    return ok;
}

static bool check_folder(const Site *site, const MatchIds *ids, Error *err) {
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(single_files); i++) {
        ok = site_folder_check(site->folder, single_files[i].path, err);
    }
    for (int i = 0; ok && i < site->summary.overall.count; i++) {
        ok = site_folder_check(site->folder, site_player_path(site->summary.players[i].name).text,
                               err);
    }
    for (size_t i = 0; ok && i < ids->count; i++) {
        ok = site_folder_check(site->folder, site_match_path(ids->items[i]).text, err);
    }
    return ok;
}

static void warn_of_new_names(const Site *site) {
    for (int i = 0; i < site->summary.overall.count; i++) {
        const SitePlayer *player = &site->summary.players[i];
        if (strcmp(player->name, player->standing->player) != 0) {
            observer_warn(store_observer(site->store),
                          "'%s' has no name but its command, so the site calls it %s",
                          player->standing->player, player->name);
        }
    }
}

bool site_write(SiteFolder *folder, const Selection *selection, const SiteOptions *options,
                int64_t *bad_count, Error *err) {
    Site site = {.folder = folder, .store = selection->store, .options = options};
    const Observer *observer = store_observer(site.store);
    bool ok = site_summary_start(&site.summary, selection, options->shows_private, err) &&
              check_folder(&site, &selection->ids, err) &&
              write_matches(&site, selection, bad_count, err) && write_players(&site, err) &&
              write_single_files(&site, err) &&
              site_folder_remove_old(folder, SITE_PLAYERS, observer, err) &&
              site_folder_remove_old(folder, SITE_MATCHES, observer, err);
    if (ok) {
        warn_of_new_names(&site);
    }
    if (ok && site.untested_count > 0) {
        observer_warn(observer, "%" PRId64 " %s no chances: %s", site.untested_count,
                      plural_of(site.untested_count, "match has", "matches have"),
                      buffer_text(&site.untested_reason));
    }
    buffer_destroy(&site.untested_reason);
    site_summary_destroy(&site.summary);
    return ok;
}
