#include "record/referee/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "record/referee/start_advice.h"
#include "record/referee/supervisor.h"

enum { READ_END, WRITE_END };
enum { EXIT_PATIENCE_MS = 1000 };
/* A shell or a JVM that a signal ends exits with this much more than its number. */
enum { SIGNAL_STATUS_BASE = 128 };

void descriptor_close(int *descriptor) {
    if (*descriptor != NO_DESCRIPTOR) {
        close(*descriptor);
        *descriptor = NO_DESCRIPTOR;
    }
}

static bool open_pipe(int *ours, int *theirs, int our_end) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    *ours = ends[our_end];
    *theirs = ends[our_end == READ_END ? WRITE_END : READ_END];
    return fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

static bool open_socket(int *ours, int *theirs) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return false;
    }
    *ours = ends[0];
    *theirs = ends[1];
    return true;
}

static void close_descriptors(Process *process) {
    descriptor_close(&process->input);
    descriptor_close(&process->output);
    descriptor_close(&process->errors);
    descriptor_close(&process->input_reader);
    descriptor_close(&process->control);
}

static bool fork_supervisor(Process *process, const Player *player, const int *theirs) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t supervisor = fork();
    if (supervisor == 0) {
        supervisor_run(player, theirs);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    process->supervisor = supervisor > 0 ? supervisor : 0;
    return supervisor > 0;
}

static bool receive_report(const Process *process, SupervisorMessage *report) {
    ssize_t length = 0;
    do {
        length = recv(process->control, report, sizeof *report, 0);
    } while (length < 0 && errno == EINTR);
    return length == sizeof *report;
}

/* Running short of descriptors, processes or memory is the machine's doing, and not the bot's. */
static bool fail_to_start(Process *process, const Player *player, int cause, Error *err) {
    const char *program = player->words[0];
    if (cause == EMFILE || cause == ENFILE) {
        return FAIL(err,
                    "cannot start '%s': too many open files; use fewer --jobs, or raise ulimit -n",
                    program);
    }
    if (cause == EAGAIN || cause == ENOMEM) {
        return FAIL(err,
                    "cannot start '%s': too many processes or too little memory; use fewer "
                    "--jobs, or raise ulimit -u",
                    program);
    }
    process->is_command_broken = process->supervisor != 0;
    start_advice_explain(player, cause, err);
    return false;
}

static bool await_start(Process *process, const Player *player, Error *err) {
    SupervisorMessage report;
    if (!receive_report(process, &report)) {
        return FAIL(err, "cannot start '%s': its supervisor died", player->words[0]);
    }
    if (report.kind == MESSAGE_NO_DIRECTORY) {
        process->is_command_broken = true;
        errno = report.detail;
        return FAIL_ERRNO(err, "cannot start in the directory '%s'", player->directory);
    }
    process->bot = report.kind == MESSAGE_STARTED ? report.detail : 0;
    return process->bot != 0 || fail_to_start(process, player, report.detail, err);
}

bool process_start(Process *process, const Player *player, Error *err) {
    *process = (Process){.input = NO_DESCRIPTOR,
                         .output = NO_DESCRIPTOR,
                         .errors = NO_DESCRIPTOR,
                         .input_reader = NO_DESCRIPTOR,
                         .control = NO_DESCRIPTOR};
    int theirs[SUPERVISOR_DESCRIPTORS] = {NO_DESCRIPTOR, NO_DESCRIPTOR, NO_DESCRIPTOR,
                                          NO_DESCRIPTOR};
    bool ok = (open_pipe(&process->input, &theirs[STDIN_FILENO], WRITE_END) &&
               open_pipe(&process->output, &theirs[STDOUT_FILENO], READ_END) &&
               open_pipe(&process->errors, &theirs[STDERR_FILENO], READ_END) &&
               open_socket(&process->control, &theirs[SUPERVISOR_CONTROL]) &&
               fork_supervisor(process, player, theirs)) ||
              fail_to_start(process, player, errno, err);
    process->input_reader = theirs[STDIN_FILENO];
    for (int i = STDOUT_FILENO; i < SUPERVISOR_DESCRIPTORS; i++) {
        descriptor_close(&theirs[i]);
    }
    if (!ok) {
        close_descriptors(process);
    }
    return ok && await_start(process, player, err);
}

static bool is_stop_signal(int number) {
    return number == SIGTERM || number == SIGINT || number == SIGHUP || number == SIGKILL;
}

bool process_explain_silence(const Process *process, Error *why) {
    struct pollfd control = {process->control, POLLIN, 0};
    SupervisorMessage report;
    bool is_ready = poll(&control, 1, EXIT_PATIENCE_MS) > 0;
    if (!is_ready || !receive_report(process, &report)) {
        error_set(why, STATUS_FAILED, "closed its standard output");
        return is_ready; /* the supervisor was killed */
    }
    if (WIFSIGNALED(report.detail)) {
        int number = WTERMSIG(report.detail);
        const char *description = sigdescr_np(number);
        error_set(why, STATUS_FAILED, "was killed by signal %d (%s)", number,
                  description ? description : "unknown");
        return is_stop_signal(number);
    }
    error_set(why, STATUS_FAILED, "exited with status %d", WEXITSTATUS(report.detail));
    return is_stop_signal(WEXITSTATUS(report.detail) - SIGNAL_STATUS_BASE);
}

/* The file reads "ID (NAME) STATE ...", and the name may hold anything. */
static bool is_thread_running(const char *stat_path) {
    char text[256] = "";
    FILE *file = fopen(stat_path, "re");
    if (!file) {
        return false;
    }
    const char *name_end = fgets(text, sizeof text, file) ? strrchr(text, ')') : NULL;
    fclose(file);
    return name_end && strncmp(name_end, ") R", strlen(") R")) == 0;
}

bool process_is_computing(const Process *process) {
    char pattern[48];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/stat", (int)process->bot);
    glob_t threads = {0};
    bool is_computing = false;
    if (glob(pattern, GLOB_NOSORT, NULL, &threads) == 0) {
        for (size_t i = 0; !is_computing && i < threads.gl_pathc; i++) {
            is_computing = is_thread_running(threads.gl_pathv[i]);
        }
    }
    globfree(&threads);
    return is_computing;
}

void process_stop(Process *process) {
    if (!process->supervisor) {
        return;
    }
    /* Unlike closing, this tells the supervisor even while another thread's fork holds a copy. */
    shutdown(process->control, SHUT_WR);
    while (waitpid(process->supervisor, NULL, 0) < 0 && errno == EINTR) {
    }
    close_descriptors(process);
    process->supervisor = 0;
}
