package org.tiltyard.compare.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Describes where the figures were measured. */
final class Machine {
  private Machine() {}

  static String jdk() {
    return System.getProperty("java.vm.name") + " " + Runtime.version();
  }

  static String description() {
    return System.getProperty("os.name")
        + " "
        + System.getProperty("os.arch")
        + ", "
        + Runtime.getRuntime().availableProcessors()
        + " cores"
        + processor();
  }

  private static String processor() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .findFirst()
          .map(line -> line.replaceFirst(".*?:", ","))
          .orElse("");
    } catch (IOException notLinux) {
      return "";
    }
  }
}
