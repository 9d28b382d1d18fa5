// Is linked into every C++ solver. It lets recursion get as deep as in Java, and tells the judge
// of an overflow, which would otherwise look like any other bad address.
#ifdef __linux__
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

namespace {

// Linux leaves at least 128 MB free below the main stack, so the limit can rise after the start.
constexpr long STACK_BYTES = 96L << 20;

char* stack_top;
char handler_stack[1 << 16];

void on_bad_address(int, siginfo_t* signal, void*) {
  long depth = stack_top - static_cast<char*>(signal->si_addr);
  if (depth > 0 && depth < 2 * STACK_BYTES) {
    const char message[] = "\ntiltyard: stack overflow\n";
    if (write(2, message, sizeof message - 1) < 0) _exit(1);
  }
}

[[gnu::constructor]] void deepen_stack() {
  stack_top = static_cast<char*>(__builtin_frame_address(0));
  rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = limit.rlim_max < STACK_BYTES ? limit.rlim_max : STACK_BYTES;
  setrlimit(RLIMIT_STACK, &limit);
  stack_t spare{handler_stack, 0, sizeof handler_stack};
  sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_sigaction = on_bad_address;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaction(SIGSEGV, &action, nullptr);
}

}  // namespace
#endif
