package org.tiltyard.runner.internal.sandbox;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;

/**
 * Confines a process with Linux's Landlock, which needs no root. Landlock restricts the calling
 * thread and whatever that thread starts, so each process is started from a thread of its own. The
 * numbers are those of {@code linux/landlock.h}.
 */
final class Landlock {
  private static final long CREATE_RULESET = 444;
  private static final long ADD_RULE = 445;
  private static final long RESTRICT_SELF = 446;
  private static final long ASK_FOR_VERSION = 1;
  private static final long RULE_PATH_BENEATH = 1;
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int O_PATH = 0x200000;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long LIST_FOLDER = 1 << 3;
  private static final long MAKE_DEVICE = 1 << 6 | 1 << 11;
  private static final long TRUNCATE = 1 << 14;
  private static final long RIGHTS_ON_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

  /** The C library's functions that are needed. */
  interface Libc extends Library {
    int syscall(long number, Object... arguments);

    int prctl(int option, Object... arguments);

    int open(String path, int flags);

    int close(int descriptor);
  }

  private final Libc libc;
  private final int version;

  private Landlock(Libc libc, int version) {
    this.libc = libc;
    this.version = version;
  }

  /** Returns none where the kernel has no Landlock, or a container forbids it. */
  static Optional<Landlock> load() {
    try {
      Libc libc = Native.load("c", Libc.class);
      int version = libc.syscall(CREATE_RULESET, 0L, 0L, ASK_FOR_VERSION);
      return version > 0 ? Optional.of(new Landlock(libc, version)) : Optional.empty();
    } catch (LinkageError noNativeCalls) {
      return Optional.empty();
    }
  }

  int version() {
    return version;
  }

  /** No other process may be started meanwhile, for the reason in {@link #awaitIdleReaper}. */
  Process start(ProcessBuilder builder, Access access) throws IOException {
    long[] denied = {fileRights(), networkRights(), scopes()};
    int ruleset = checked(libc.syscall(CREATE_RULESET, denied, 8L * denied.length, 0L));
    try {
      for (Path path : access.readable()) {
        allow(ruleset, path, EXECUTE | READ_FILE | LIST_FOLDER);
      }
      for (Path path : access.writable()) {
        allow(ruleset, path, ~MAKE_DEVICE);
      }
      // The JDK lists /proc/self/fd to close a child's descriptors. The files in /proc stay
      // unreadable, since the judge's command line may hold the seed.
      allow(ruleset, Path.of("/proc"), LIST_FOLDER);
      awaitIdleReaper();
      return startRestricted(builder, ruleset);
    } finally {
      libc.close(ruleset);
    }
  }

  /** Version 2 added moving, 3 truncating, 5 controlling devices, and 9 named sockets. */
  private long fileRights() {
    int count = 13 + (int) IntStream.of(2, 3, 5, 9).filter(since -> version >= since).count();
    return (1L << count) - 1;
  }

  /** Version 4 added binding and connecting for TCP, and version 10 the same for UDP. */
  private long networkRights() {
    return version >= 10 ? 0b1111 : version >= 4 ? 0b11 : 0;
  }

  /** Version 6 added signals and abstract sockets. */
  private long scopes() {
    return version >= 6 ? 0b11 : 0;
  }

  private void allow(int ruleset, Path path, long rights) throws IOException {
    int descriptor = libc.open(path.toString(), O_PATH);
    if (descriptor < 0) {
      return;
    }
    try {
      long applicable = fileRights() & (Files.isDirectory(path) ? -1 : RIGHTS_ON_A_FILE);
      byte[] rule =
          ByteBuffer.allocate(12)
              .order(ByteOrder.nativeOrder())
              .putLong(rights & applicable)
              .putInt(descriptor)
              .array();
      checked(libc.syscall(ADD_RULE, (long) ruleset, RULE_PATH_BENEATH, rule, 0L));
    } finally {
      libc.close(descriptor);
    }
  }

  private Process startRestricted(ProcessBuilder builder, int ruleset) throws IOException {
    FutureTask<Process> start =
        new FutureTask<>(
            () -> {
              checked(libc.prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L));
              checked(libc.syscall(RESTRICT_SELF, (long) ruleset, 0L));
              return builder.start();
            });
    Thread thread = new Thread(start, "confined");
    thread.start();
    Uninterruptibles.joinUninterruptibly(thread);
    try {
      return requireNonNull(Futures.getDone(start));
    } catch (ExecutionException e) {
      throw new IOException(
          String.valueOf(requireNonNull(e.getCause()).getMessage()), e.getCause());
    }
  }

  /**
   * The JDK waits for each child on a pooled thread, and makes one if none is idle. A thread that
   * the restricted thread made would share the child's restrictions, and Landlock would then let
   * the child signal it and read this process's memory through it. So an idle thread is made first,
   * by running a command that does nothing.
   */
  private static void awaitIdleReaper() throws IOException {
    for (int attempt = 0; attempt < 100 && !hasIdleReaper(); attempt++) {
      new ProcessBuilder("/bin/sh", "-c", "").start().onExit().join();
    }
  }

  private static boolean hasIdleReaper() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(
            thread ->
                thread.getName().startsWith("process reaper")
                    && thread.getState() == Thread.State.TIMED_WAITING);
  }

  @CanIgnoreReturnValue
  private static int checked(int result) throws IOException {
    if (result < 0) {
      throw new IOException("Landlock failed with error " + Native.getLastError());
    }
    return result;
  }
}
