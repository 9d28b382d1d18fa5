package org.tiltyard.runner.internal.sandbox;

import static java.util.Objects.requireNonNull;
import static org.tiltyard.runner.internal.sandbox.Libc.checked;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.jna.Native;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/**
 * Confines a process with Linux's Landlock and a {@link SeccompFilter}, which need no root. Both
 * restrict the calling thread and whatever that thread starts, so each process is started from a
 * thread of its own. The numbers are those of {@code linux/landlock.h}.
 */
final class Landlock {
  private static final long CREATE_RULESET = 444;
  private static final long ADD_RULE = 445;
  private static final long RESTRICT_SELF = 446;
  private static final long ASK_FOR_VERSION = 1;
  private static final long RULE_PATH_BENEATH = 1;
  private static final int PR_SET_NO_NEW_PRIVS = 38;
  private static final int CAPABILITY_VERSION = 0x20080522;

  /**
   * Root may still open any user's files where Landlock allows it, and change to another account.
   */
  private static final int KEPT_CAPABILITIES = 1 << 1 | 1 << 6 | 1 << 7;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long LIST_FOLDER = 1 << 3;
  private static final long MAKE_DEVICE = 1 << 6 | 1 << 11;
  private static final long TRUNCATE = 1 << 14;
  private static final long RIGHTS_ON_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

  private final Libc libc;
  private final int version;

  Landlock(Libc libc, int version) {
    this.libc = libc;
    this.version = version;
  }

  /** Returns none where the kernel lacks Landlock or the filter, or a container forbids either. */
  static Optional<Landlock> load() {
    try {
      Libc libc = Native.load("c", Libc.class);
      int version = libc.syscall(CREATE_RULESET, 0L, 0L, ASK_FOR_VERSION);
      return version > 0 && SeccompFilter.isAvailable(libc)
          ? Optional.of(new Landlock(libc, version))
          : Optional.empty();
    } catch (LinkageError noNativeCalls) {
      return Optional.empty();
    }
  }

  int version() {
    return version;
  }

  /** Version 1 refuses every move between folders, with the error for a move between disks. */
  boolean refusedAMoveIn(String printed) {
    return version == 1 && printed.matches("(?is).*(?:cross-device link|EXDEV).*");
  }

  ExecutableFiles executableFilesIn(List<Path> folders) {
    return new ExecutableFiles(libc, folders);
  }

  /** No other process may be started meanwhile, for the reason in {@link #awaitIdleReaper}. */
  Process start(ProcessBuilder builder, Access access) throws IOException {
    // The filter allows no socket, so the rights on the network, in the middle, are not needed.
    long[] denied = {fileRights(), 0, scopes()};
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
      return startRestricted(builder, ruleset, executableFilesIn(access.writable()));
    } finally {
      libc.close(ruleset);
    }
  }

  /** Version 2 added moving, 3 truncating, 5 controlling devices, and 9 named sockets. */
  private long fileRights() {
    int count = 13 + (int) IntStream.of(2, 3, 5, 9).filter(since -> version >= since).count();
    return (1L << count) - 1;
  }

  /** Version 6 added signals and abstract sockets. */
  private long scopes() {
    return version >= 6 ? 0b11 : 0;
  }

  private void allow(int ruleset, Path path, long rights) throws IOException {
    int descriptor = libc.open(path.toString(), Libc.O_PATH);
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

  private Process startRestricted(ProcessBuilder builder, int ruleset, ExecutableFiles files)
      throws IOException {
    // Without a listener, the process could not make even its own scripts executable.
    files.markAll();
    AtomicReference<OptionalInt> listener = new AtomicReference<>(OptionalInt.empty());
    FutureTask<Process> start =
        new FutureTask<>(
            () -> {
              checked(libc.prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L));
              checked(libc.syscall(RESTRICT_SELF, (long) ruleset, 0L));
              dropCapabilities();
              listener.set(SeccompFilter.install(libc, (fileRights() & TRUNCATE) == 0));
              return builder.start();
            });
    Thread thread = new Thread(start, "confined");
    thread.start();
    Uninterruptibles.joinUninterruptibly(thread);
    // A thread that the restricted one started could change no mode either.
    requireNonNull(listener.get()).ifPresent(files::serve);
    try {
      return requireNonNull(Futures.getDone(start));
    } catch (ExecutionException e) {
      throw new IOException(
          String.valueOf(requireNonNull(e.getCause()).getMessage()), e.getCause());
    }
  }

  /** Root could otherwise get round the filter, as by loading a module into the kernel. */
  private void dropCapabilities() throws IOException {
    int[] header = {CAPABILITY_VERSION, 0};
    // The effective, permitted and inheritable sets have their low halves first.
    int[] sets = new int[6];
    checked(libc.capget(header, sets));
    int kept = sets[1] & KEPT_CAPABILITIES;
    checked(libc.capset(header, new int[] {kept, kept, 0, 0, 0, 0}));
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
}
