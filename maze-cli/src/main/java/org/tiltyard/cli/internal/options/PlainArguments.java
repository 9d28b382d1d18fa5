package org.tiltyard.cli.internal.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The commonest command lines, which are read without picocli, since its start is half of a short
 * run. Anything else, and so every mistake, is left to picocli.
 */
public record PlainArguments(
    List<Path> files, boolean json, List<Path> plugins, List<String> solvers) {
  /** Takes the command's name and its arguments. */
  public static Optional<PlainArguments> of(String... arguments) {
    List<Path> files = new ArrayList<>();
    List<Path> plugins = new ArrayList<>();
    List<String> solvers = new ArrayList<>();
    boolean json = false;
    for (int at = 1; at < arguments.length; at++) {
      String word = arguments[at];
      boolean hasValue = at + 1 < arguments.length && isPlain(arguments[at + 1]);
      if (word.equals("--json") && !json) {
        json = true;
      } else if (word.equals("--plugins") && hasValue) {
        plugins.add(Path.of(arguments[++at]));
      } else if (word.equals("--solver") && hasValue && solvers.isEmpty()) {
        solvers.add(arguments[++at]);
      } else if (word.equals("-") || isPlain(word)) {
        files.add(Path.of(word));
      } else {
        return Optional.empty();
      }
    }
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of(new PlainArguments(files, json, plugins, solvers));
  }

  private static boolean isPlain(String word) {
    return word.matches("[\\w./][\\w./ -]*");
  }
}
