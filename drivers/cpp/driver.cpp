// Calls a C++ solution on batches of games. The protocol is in docs/architecture.md.
// It keeps to C headers, which compile fast.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <typeinfo>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#ifdef _WIN32
#include <io.h>

#include <chrono>
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

// GCC on macOS has no priorities, but there the first file that is linked goes first.
#ifdef __APPLE__
#define FIRST __attribute__((constructor))
#else
#define FIRST __attribute__((constructor(101)))
#endif

#ifdef __clang__
#define COMPILER "clang " __clang_version__
#else
#define COMPILER "GCC " __VERSION__
#endif

void stardart_call(const char* text, unsigned length, int variant);

namespace {

// The build defines the limits.
constexpr int LIMIT = STARDART_MOST_NUMBER, NOT_A_SCORE = LIMIT + 1, THREW = LIMIT + 2, DIED = LIMIT + 3;
constexpr int LONGEST_LINE = 13;
constexpr char STARTED[] = "{\"type\":\"started\"}\n";
constexpr char READY[] = "{\"type\":\"ready\",\"hasFunction\":true,\"runtime\":\"" COMPILER "\"}\n";

// Shared with the child processes that run the games, so that it outlives a crash.
struct Progress {
  int done, offset;
  long long ns;
  char detail[STARDART_MOST_DETAIL];
  int answers[STARDART_MOST_GAMES];
};

Progress* progress;
char lines[STARDART_MOST_GAMES * LONGEST_LINE];
int requests, replies, variant, notes, turns;
bool watched, playing;

struct Endless {};

void reply(const void* bytes, int length);

// Runs before the solution's globals. It then reads an empty input, and prints to standard error.
FIRST void take_streams() {
  requests = dup(0);
  replies = dup(1);
  watched = getenv("STARDART_WATCHED") != nullptr;
#ifdef _WIN32
  _setmode(requests, _O_BINARY);
  _setmode(replies, _O_BINARY);
  progress = new Progress();
#else
  const rlimit no_core = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  void* shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  progress = static_cast<Progress*>(shared);
#endif
  dup2(open(NOWHERE, O_RDONLY), 0);
  if (!watched) dup2(open(NOWHERE, O_WRONLY), 2);
  dup2(2, 1);
  if (watched) setvbuf(stdout, nullptr, _IONBF, 0);
  reply(STARTED, sizeof STARTED - 1);
}

void receive(void* bytes, int length) {
  for (int at = 0, count; at < length; at += count) {
    count = read(requests, static_cast<char*>(bytes) + at, length - at);
    if (count <= 0) exit(0);
  }
}

void reply(const void* bytes, int length) {
  for (int at = 0, count; at < length; at += count) {
    count = write(replies, static_cast<const char*>(bytes) + at, length - at);
    if (count <= 0) exit(0);
  }
}

long long now() {
#ifdef _WIN32
  // MinGW keeps clock_gettime in a library that not every build of it links.
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
#else
  timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
#endif
}

int length_of_next() {
  return strchr(lines + progress->offset, '\n') - (lines + progress->offset);
}

void run_until(int end) {
  const long long started = now();
  while (progress->done < end) {
    const int length = length_of_next();
    turns = notes = 0;
    stardart_call(lines + progress->offset, length, variant);
    progress->offset += length + 1;
    progress->done++;
  }
  progress->ns += now() - started;
}

// A child has the state of a first call, and its death costs one game. Returns its peak memory.
long long run_in_child(int end, bool fresh) {
#ifndef _WIN32
  const pid_t child = watched && !fresh ? -1 : fork();
  if (child == 0) {
    run_until(end);
    _exit(0);
  }
  if (child > 0) {
    rusage usage = {};
    wait4(child, nullptr, 0, &usage);
    if (progress->done < end) {
      progress->offset += length_of_next() + 1;
      progress->answers[progress->done++] = DIED;
    }
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return usage.ru_maxrss * 1024LL;
#endif
  }
#endif
  run_until(end);
  return 0;
}

}  // namespace

void stardart_number(double value) {
  const bool is_score = value >= -LIMIT && value <= LIMIT && value == static_cast<int>(value);
  progress->answers[progress->done] = is_score ? static_cast<int>(value) : NOT_A_SCORE;
  if (!is_score && watched) snprintf(progress->detail, sizeof progress->detail, "%.17g", value);
}

void stardart_other(const char* text, bool quoted) {
  progress->answers[progress->done] = NOT_A_SCORE;
  if (watched) snprintf(progress->detail, sizeof progress->detail, quoted ? "\"%s\"" : "%s", text);
}

void stardart_threw(const char* what) {
  progress->answers[progress->done] = THREW;
  if (!watched) return;
#if __has_include(<cxxabi.h>)
  const char* name = abi::__cxa_current_exception_type()->name();
  const char* type = abi::__cxa_demangle(name, nullptr, nullptr, nullptr);
#else
  const char *name = "exception", *type = nullptr;
#endif
  snprintf(progress->detail, sizeof progress->detail, what ? "%s: %s" : "throw %s", type ? type : name, what);
}

void stardart_turn() {
  if (playing && ++turns > STARDART_MOST_TURNS) throw Endless();
}

bool stardart_is_noting() {
  return playing && notes < STARDART_MOST_NOTES;
}

void stardart_print_note(int probe, const char* values) {
  fprintf(stderr, "\x1e%d %d%s\x1f", notes++, probe, values);
}

int main() {
  reply(READY, sizeof READY - 1);
  playing = true;
  while (true) {
    struct {
      int count, length, fresh, variant;
    } header;
    receive(&header, sizeof header);
    receive(lines, header.length);
    variant = header.variant;
    progress->done = progress->offset = progress->ns = progress->detail[0] = 0;

    long long peak = 0;
    while (progress->done < header.count) {
      const long long used = run_in_child(header.fresh ? progress->done + 1 : header.count, header.fresh);
      if (used > peak) peak = used;
    }
    while (char* line_end = strchr(progress->detail, '\n')) *line_end = ' ';
    char trailer[STARDART_MOST_DETAIL + 100];
    reply(progress->answers, 4 * header.count);
    reply(trailer, snprintf(trailer, sizeof trailer, "%lld\t%lld\t0\t%s\n", progress->ns, peak, progress->detail));
  }
}
