#include "common/cli/common_options.h"

#include "common/jobs.h"

const char *database_path_from_args(const Args *args) {
    const char *given = args_text(args, "db");
    const char *inherited = getenv("RECT_DB");
    return given ? given : inherited && *inherited ? inherited : "matches.db";
}

const Option jobs_options[] = {
    {"jobs", "N", "how many matches to work on at once (default: all cores)", 'j'},
    {0},
};

bool jobs_from_args(const Args *args, int *threads, Error *err) {
    *threads = jobs_count_cores();
    return args_int(args, "jobs", 1, MAX_THREADS, threads, err);
}
