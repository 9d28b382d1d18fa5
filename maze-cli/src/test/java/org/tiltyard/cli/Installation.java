package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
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

  private Installation() {}

  private static Path unpack() {
    try {
      Path folder = Files.createTempDirectory("tiltyard it ");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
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

  private static void delete(Path folder) {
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

  static Run finish(ProcessBuilder command) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(HOME.getParent(), "err", null);
    Process process = command.redirectError(errors.toFile()).start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(errors));
  }
}
