package org.tiltyard.runner.internal.sandbox;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;

/** Confines a process with macOS's {@code sandbox-exec}. */
final class SandboxExec {
  static final Path PROGRAM = Path.of("/usr/bin/sandbox-exec");

  /** A later rule overrides an earlier one. Every program reads the root folder as it starts. */
  private static final String RULES =
      """
      (version 1)
      (allow default)
      (deny file-read-data file-write* network* signal appleevent-send)
      (allow signal (target same-sandbox))
      (allow file-read-data (literal "/"))
      (allow file-read-data file-write-data (subpath "/dev/fd"))
      """;

  private SandboxExec() {}

  /** Returns the words to put before a command. Paths go as parameters, which need no quoting. */
  static List<String> prefix(Access access) {
    List<String> words = Lists.newArrayList(PROGRAM.toString());
    StringBuilder rules = new StringBuilder(RULES);
    for (Path path : Iterables.concat(access.readable(), access.writable())) {
      String parameter = "PATH" + words.size();
      String rights =
          access.writable().contains(path) ? "file-read-data file-write*" : "file-read-data";
      words.addAll(List.of("-D", parameter + "=" + path));
      rules.append("(allow " + rights + " (subpath (param \"" + parameter + "\")))\n");
    }
    words.addAll(List.of("-p", rules.toString()));
    return words;
  }
}
