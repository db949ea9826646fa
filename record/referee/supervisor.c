#include "record/referee/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

static void report(SupervisorMessageKind kind, int detail) {
    SupervisorMessage message = {kind, detail};
    send(SUPERVISOR_CONTROL, &message, sizeof message, MSG_NOSIGNAL);
}

static _Noreturn void give_up(SupervisorMessageKind kind) {
    report(kind, errno);
    _exit(EXIT_FAILURE);
}

/* Numbers these from 0 and closes all others: those of other bots, and the database's. */
static bool keep_only(const int descriptors[SUPERVISOR_DESCRIPTORS]) {
    int copies[SUPERVISOR_DESCRIPTORS];
    for (int i = 0; i < SUPERVISOR_DESCRIPTORS; i++) {
        copies[i] = fcntl(descriptors[i], F_DUPFD, SUPERVISOR_DESCRIPTORS);
        if (copies[i] < 0) {
            SupervisorMessage message = {MESSAGE_NO_PROGRAM, errno};
            send(descriptors[SUPERVISOR_CONTROL], &message, sizeof message, MSG_NOSIGNAL);
            return false;
        }
    }
    for (int i = 0; i < SUPERVISOR_DESCRIPTORS; i++) {
        if (dup2(copies[i], i) < 0) {
            return false;
        }
    }
    closefrom(SUPERVISOR_DESCRIPTORS);
    return fcntl(SUPERVISOR_CONTROL, F_SETFD, FD_CLOEXEC) == 0;
}

/* Gives the bot a process group of its own and the signal handling that any program expects. */
static void become_bot(const Player *player) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(player->words[0], player->words);
}

/* Returns once the program runs; otherwise -1, with errno. */
static pid_t start_bot(const Player *player) {
    int failure_pipe[2]; /* a successful exec closes it with nothing written */
    if (pipe2(failure_pipe, O_CLOEXEC) != 0) {
        return -1;
    }
    pid_t bot = fork();
    if (bot == 0) {
        become_bot(player);
        int failure = errno;
        _exit(write(failure_pipe[1], &failure, sizeof failure) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int failure = errno;
    close(failure_pipe[1]);
    if (bot > 0 && read(failure_pipe[0], &failure, sizeof failure) > 0) {
        waitpid(bot, NULL, 0);
        bot = -1;
    }
    close(failure_pipe[0]);
    errno = failure;
    return bot;
}

/* Reaps adopted orphans that have ended, but not the bot: its id must stay its group's. */
static bool has_exited(pid_t bot) {
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == 0) {
            return false;
        }
        if (ended.si_pid == bot) {
            return true;
        }
        waitpid(ended.si_pid, NULL, 0);
    }
}

/* Until the bot exits or the referee's end of the socket closes. */
static void keep_watch(pid_t bot, int child_signals) {
    struct pollfd watched[] = {{SUPERVISOR_CONTROL, POLLIN, 0}, {child_signals, POLLIN, 0}};
    while (!watched[0].revents && !has_exited(bot)) {
        struct signalfd_siginfo taken;
        if (poll(watched, COUNT_OF(watched), -1) > 0 && watched[1].revents &&
            read(child_signals, &taken, sizeof taken) < 0) {
            return;
        }
    }
}

/* The parent of the process with this folder in /proc, or 0. */
static pid_t read_parent(int proc, const char *name) {
    char text[256] = {0};
    int folder = openat(proc, name, O_RDONLY | O_DIRECTORY);
    int file = openat(folder, "stat", O_RDONLY);
    bool is_read = read(file, text, sizeof text - 1) > 0;
    close(file);
    close(folder);
    /* It reads "PID (NAME) STATE PARENT ...", and the name may hold anything. */
    const char *name_end = is_read ? strrchr(text, ')') : NULL;
    return name_end ? (pid_t)strtol(name_end + strlen(") S "), NULL, 10) : 0;
}

/* False if it found none that it may kill. */
static bool kill_children(void) {
    int proc = open("/proc", O_RDONLY | O_DIRECTORY);
    _Alignas(struct dirent64) char entries[4096];
    bool has_killed = false;
    for (ssize_t length; (length = getdents64(proc, entries, sizeof entries)) > 0;) {
        for (ssize_t at = 0; at < length;) {
            const struct dirent64 *entry = (const struct dirent64 *)(entries + at);
            pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
            if (id > 0 && read_parent(proc, entry->d_name) == getpid()) {
                has_killed |= kill(id, SIGKILL) == 0;
            }
            at += entry->d_reclen;
        }
    }
    close(proc);
    return has_killed;
}

/* A descendant that left the bot's group becomes the supervisor's child when its parent dies. */
static void end_orphans(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended == 0 && (!kill_children() || waitpid(-1, NULL, 0) < 0)) {
            return;
        }
    }
}

_Noreturn void supervisor_run(const Player *player, const int descriptors[SUPERVISOR_DESCRIPTORS]) {
    /* Whatever kills the referee by its group or by its name must leave the supervisor to tidy up.
     */
    setpgid(0, 0);
    prctl(PR_SET_NAME, "bot-supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGCHLD, SIG_DFL);
    if (!keep_only(descriptors)) {
        _exit(EXIT_FAILURE);
    }
    if (player->directory && chdir(player->directory) != 0) {
        give_up(MESSAGE_NO_DIRECTORY);
    }
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    int child_signals = signalfd(-1, &child_signal, SFD_CLOEXEC);
    pid_t bot = child_signals < 0 ? -1 : start_bot(player);
    if (bot < 0) {
        give_up(MESSAGE_NO_PROGRAM);
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        close(stream);
    }
    report(MESSAGE_STARTED, bot);

    keep_watch(bot, child_signals);
    kill(-bot, SIGKILL);
    kill(bot, SIGKILL);
    int status = 0;
    waitpid(bot, &status, 0);
    report(MESSAGE_EXITED, status);
    end_orphans();
    _exit(EXIT_SUCCESS);
}
