package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The archive, unpacked once, outside the checkout and under a name with a space. It runs in a
 * Turkish locale.
 */
final class Installation {
  static final Path HOME = unpack();
  static final Path LAUNCHER = HOME.resolve("tiltyard");

  /** These runs are too short for the optimising compiler to pay. */
  private static final String QUICK_JIT = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  /** This limit only ends a wait that would last for ever, so it suits the slowest machine. */
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private Installation() {}

  private static Path unpack() {
    try {
      Path folder = Files.createTempDirectory("tiltyard it ");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(folder)));
      try (FileSystem zip =
              FileSystems.newFileSystem(
                  Path.of(System.getProperty("tiltyard.archive")),
                  Map.of("enablePosixFileAttributes", "true"));
          Stream<Path> entries = Files.walk(zip.getPath("/"))) {
        for (Path entry : entries.skip(1).toList()) {
          Files.setPosixFilePermissions(
              Files.copy(entry, folder.resolve(entry.toString().substring(1))),
              Files.getPosixFilePermissions(entry));
        }
      }
      return Iterables.getOnlyElement(MoreFiles.listFiles(folder));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A test that failed may have left a command running, which would go on writing. */
  private static void cleanUp(Path folder) {
    ProcessHandle.current().children().forEach(Installation::kill);
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prepares any command, with {@code tiltyard} on its PATH. */
  static ProcessBuilder command(Path folder, String... words) {
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", HOME.resolveSibling("cache").toString());
    builder.environment().put("TILTYARD_OPTS", "-Duser.language=tr -Duser.country=TR " + QUICK_JIT);
    builder.environment().put("MAVEN_OPTS", QUICK_JIT);
    builder.environment().put("PATH", HOME + File.pathSeparator + System.getenv("PATH"));
    return builder;
  }

  static ProcessBuilder tiltyard(Path folder, String... arguments) {
    return command(folder, ObjectArrays.concat(LAUNCHER.toString(), arguments));
  }

  /** The output goes to files, because a read from a pipe has no time limit. */
  static Run finish(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile(HOME.getParent(), "out", null);
    Path errors = Files.createTempFile(HOME.getParent(), "err", null);
    Process process = command.redirectOutput(out.toFile()).redirectError(errors.toFile()).start();
    process.getOutputStream().close();
    return new Run(statusOf(process), Files.readString(out), Files.readString(errors));
  }

  /** Waits for the process to end, and kills it with its children if it does not. */
  @CanIgnoreReturnValue
  static int statusOf(Process process) throws InterruptedException {
    try {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
          .as("%s ends within %s", process.info(), PATIENCE)
          .isTrue();
      return process.exitValue();
    } finally {
      if (process.isAlive()) {
        kill(process.toHandle());
      }
    }
  }

  private static void kill(ProcessHandle process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** Polls until the condition holds, and fails if it takes too long. */
  static void await(String event, Callable<Boolean> condition) throws Exception {
    Stopwatch watch = Stopwatch.createStarted();
    while (!condition.call()) {
      assertThat(watch.elapsed()).as("the wait until %s", event).isLessThan(PATIENCE);
      Thread.sleep(20);
    }
  }

  static String nextLine(Process process) {
    return assertTimeoutPreemptively(PATIENCE, () -> process.inputReader(UTF_8).readLine());
  }
}
