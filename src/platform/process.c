#include "platform/process.h"

#include "platform/signals.h"

#include <SDL_atomic.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Phrase cannot_work_in(const char *parent, int error) {
    return format_text(
        _("Cannot build and run a program in {1}: {2}. Set TMPDIR to a folder where programs may "
          "be written and run."),
        parent, strerror(error));
}

static Path folder;
static SDL_atomic_t cancelled;

void transcribe(Transcript *transcript, const char *lines) {
    enum { ROOM = sizeof transcript->text };
    for (size_t used = strlen(transcript->text); *lines && used + 2 < ROOM;) {
        char line[ROOM];
        int length = (int)strcspn(lines, "\n");
        snprintf(line, ROOM, "%.*s", length, lines);
        copy_text(transcript->text + used, ROOM - 1 - used, line);
        used += strlen(transcript->text + used);
        transcript->text[used++] = '\n';
        transcript->text[used] = '\0';
        lines += length + (lines[length] != '\0');
    }
}

Path temporary_file(const char *name) {
    Path path;
    snprintf(path.text, PATH_ROOM, "%.4100s/%s", folder.text, name);
    return path;
}

void cancel_children(bool cancel) {
    SDL_AtomicSet(&cancelled, cancel);
}

bool children_cancelled(void) {
    return SDL_AtomicGet(&cancelled);
}

#ifdef _WIN32

bool temporary_folder_open(Phrase *problem) {
    *problem = phrase_of(
        _("Trying your own code is not available on this system. It needs a POSIX one, such as Linux."));
    return false;
}

/* With no temporary folder, nothing calls these. */
void temporary_folder_close(void) {}

int child_start(const char *const *command, Transcript *printed) {
    (void)command, (void)printed;
    return ENOSYS;
}

bool child_started(void) {
    return false;
}

void child_send(const char *bytes, size_t size) {
    (void)bytes, (void)size;
}

const char *child_read_line(Deadline *deadline) {
    (void)deadline;
    return NULL;
}

int child_end(void) {
    return 0;
}

#else

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Sockets, since a write to a dead pipe would raise SIGPIPE. */
typedef struct Process {
    pid_t id; /* and of its group; or 0 */
    int socket, output;
} Process;

static Process janitor, child;
static char mark[32]; /* in the environment of each child, and so of all that it starts */
static Transcript *child_printed;
static Transcript heard; /* raw, until the child ends */
static size_t heard_size;

/* What is still to be sent to the child, and what has come from it but has not been read. */
static struct Traffic {
    const char *out;
    size_t unsent, first, end;
    char in[16384];
} traffic;

/* Makes one end the descriptor `number` of a process that is about to start. Returns the other end, or -1. */
static int connect_as(posix_spawn_file_actions_t *actions, int number, int *theirs) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    *theirs = fcntl(ends[1], F_DUPFD_CLOEXEC, 10); /* clear of the numbers that are being given out */
    close(ends[1]);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_adddup2(actions, *theirs, number);
    return ends[0];
}

static int spawn(Process *process, const char *const *command, char *const *environment, bool listen) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    int theirs[2] = {-1, -1};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    process->output = listen ? connect_as(&actions, STDOUT_FILENO, &theirs[0]) : -1;
    process->socket = connect_as(&actions, 3, &theirs[1]);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    int error = process->socket < 0 || theirs[1] < 0
                    ? EMFILE
                    : posix_spawnp(&process->id, command[0], &actions, &attributes, (char *const *)command,
                                   environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    const int unwanted[] = {theirs[0], theirs[1], error ? process->socket : -1, error ? process->output : -1};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        if (unwanted[i] >= 0)
            close(unwanted[i]);
    process->id = error ? 0 : process->id;
    return error;
}

static int reap(Process *process) {
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    process->id = 0;
    close(process->socket);
    if (process->output >= 0)
        close(process->output);
    return status;
}

/* A program that is killed outright can tidy nothing. So a janitor is told of each child, and when its socket
 * closes it kills the last one's group and removes the folder. A process may have left its group, so where
 * there is a /proc to show it, whatever has the mark is killed too. */
bool temporary_folder_open(Phrase *problem) {
    static const char script[] = "while read -r told <&3; do group=$told; done;"
                                 "[ -z \"$group\" ] || kill -s KILL -- \"-$group\";"
                                 "for it in $(command -p grep -lzxF \"$1\" /proc/[0-9]*/environ); do"
                                 "  it=${it#/proc/}; kill -s KILL \"${it%/*}\"; done;"
                                 "command -p rm -rf -- \"$0\"";
    const char *named = getenv("TMPDIR");
    const char *parent = named && named[0] ? named : "/tmp";
    Path resolved;
    system_resolve(parent, resolved.text);
    snprintf(folder.text, PATH_ROOM, "%.4000s/carom-XXXXXX", resolved.text);
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, exit statuses would be lost */
    bool made = mkdtemp(folder.text);
    int error = made ? 0 : errno;
    snprintf(mark, sizeof mark, "CAROM_WORK=%.12s", file_name(folder.text));
    if (made)
        error = spawn(&janitor, (const char *[]){"/bin/sh", "-c", script, folder.text, mark, NULL}, environ,
                      false);
    if (made && error)
        rmdir(folder.text);
    /* The work is done deeper down, or a learner's #include "../config.h" would look in the shared folder. */
    for (int depth = 0; depth < 4 && !error; depth++) {
        folder = temporary_file("in");
        error = mkdir(folder.text, 0700) == 0 ? 0 : errno;
    }
    if (error)
        temporary_folder_close();
    *problem = cannot_work_in(parent, error);
    system_call_on_signal(temporary_folder_close);
    return !error;
}

/* It is safe in a signal handler. */
void temporary_folder_close(void) {
    if (!janitor.id)
        return;
    shutdown(janitor.socket, SHUT_WR);
    reap(&janitor);
}

static void tell_janitor(void) {
    char line[32];
    int length =
        child.id ? snprintf(line, sizeof line, "%ld\n", (long)child.id) : snprintf(line, sizeof line, "\n");
    send(janitor.socket, line, (size_t)length, MSG_NOSIGNAL);
}

/* A limit of one byte on core dumps also stops those that are piped to a crash reporter, as a limit of 0 does
 * not. */
int child_start(const char *const *command, Transcript *printed) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **environment = calloc(count + 2, sizeof *environment);
    if (!environment)
        return ENOMEM;
    memcpy(environment, environ, count * sizeof *environment);
    environment[count] = mark;

    struct rlimit cores;
    getrlimit(RLIMIT_CORE, &cores);
    setrlimit(RLIMIT_CORE, &(struct rlimit){1, cores.rlim_max});
    int error = spawn(&child, command, environment, printed);
    setrlimit(RLIMIT_CORE, &cores);
    free(environment);
    traffic.unsent = traffic.first = traffic.end = 0;
    tell_janitor();
    child_printed = printed;
    heard_size = 0;
    return error;
}

bool child_started(void) {
    return child.id;
}

static bool has_ended(void) {
    siginfo_t about = {.si_pid = 0};
    return waitid(P_PID, (id_t)child.id, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid != 0;
}

/* Output past the room for it is read and dropped, or the child would seem to hang. */
static ssize_t listen_to_child(void) {
    char spare[sizeof heard.text];
    size_t room = sizeof heard.text - 1 - heard_size;
    ssize_t size = read(child.output, room ? heard.text + heard_size : spare, room ? room : sizeof spare);
    heard_size += room && size > 0 ? (size_t)size : 0;
    return size;
}

void child_send(const char *bytes, size_t size) {
    traffic.out = bytes;
    traffic.unsent = size;
}

/* Returns whether the child may have more to say. */
static bool exchange(struct pollfd ends[2], int milliseconds) {
    struct Traffic *t = &traffic;
    bool ended = has_ended(); /* asked first, so that its last words are still read */
    ends[0].events = (short)(t->unsent ? POLLIN | POLLOUT : POLLIN);
    poll(ends, 2, ended ? 0 : ends[0].fd < 0 && milliseconds ? 1 : milliseconds);
    ssize_t size = t->unsent ? send(child.socket, t->out, t->unsent, MSG_NOSIGNAL) : 0;
    if (size > 0)
        child_send(t->out + size, t->unsent - (size_t)size);
    if (ends[1].revents && listen_to_child() == 0)
        ends[1].fd = -1;
    memmove(t->in, t->in + t->first, t->end -= t->first);
    t->first = 0;
    size = read(child.socket, t->in + t->end, sizeof t->in - t->end);
    ends[0].fd = size == 0 ? -1 : child.socket;
    t->end += size > 0 ? (size_t)size : 0;
    return !ended || size > 0;
}

const char *child_read_line(Deadline *deadline) {
    struct pollfd ends[] = {{child.socket}, {child.output, POLLIN}};
    char *end = NULL;
    while (!(end = memchr(traffic.in + traffic.first, '\n', traffic.end - traffic.first)))
        if (has_passed(deadline) || children_cancelled() || !exchange(ends, is_awake(deadline) ? 0 : 10))
            return NULL;
    const char *line = traffic.in + traffic.first;
    *end = '\0';
    traffic.first = (size_t)(end + 1 - traffic.in);
    return line;
}

int child_end(void) {
    if (!child.id)
        return STILL_RUNNING;
    bool ended = has_ended();
    kill(-child.id, SIGKILL);
    while (child_printed && heard_size + 1 < sizeof heard.text && listen_to_child() > 0)
        continue;
    int status = reap(&child);
    tell_janitor();
    heard.text[heard_size] = '\0';
    if (child_printed)
        transcribe(child_printed, heard.text);
    return !ended ? STILL_RUNNING : WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status);
}

#endif
