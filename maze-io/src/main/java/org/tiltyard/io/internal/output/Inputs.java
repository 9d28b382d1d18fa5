package org.tiltyard.io.internal.output;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.tiltyard.model.InvalidProblemException;

/**
 * The files and folders that a command reads. An output must not be an input, or a folder that
 * contains an input.
 */
public record Inputs(List<Path> paths) {
  public static final Inputs NONE = new Inputs(List.of());

  public Inputs and(Collection<Path> more) {
    return new Inputs(ImmutableList.copyOf(Iterables.concat(paths, more)));
  }

  /**
   * Returns an input that writing the output could destroy, because the output is that input or
   * contains it. Paths are compared after links are resolved.
   */
  public Optional<Path> endangeredBy(Path output) throws IOException {
    Path target = resolved(output);
    for (Path input : paths) {
      // Writing to a terminal or a pipe replaces nothing, and an open pipe has no real path.
      if (Files.isRegularFile(input) || Files.isDirectory(input)) {
        // The second test finds hard links. The third finds an input that is a symbolic link inside
        // the output folder.
        if (resolved(input).startsWith(target)
            || (Files.exists(target) && Files.isSameFile(input, target))
            || (Files.isSymbolicLink(input)
                && resolved(input.resolveSibling(".")).startsWith(target))) {
          return Optional.of(input);
        }
      }
    }
    return Optional.empty();
  }

  /** Refuses an output that is an input or contains an input. */
  public void requireApartFrom(Path output) throws IOException {
    Optional<Path> input = endangeredBy(output);
    if (input.isPresent()) {
      throw new InvalidProblemException(
          "writing "
              + output
              + " would overwrite the input "
              + input.get()
              + "; name another output, or read from a copy");
    }
  }

  /** Returns the path without links, as it will be once its missing folders have been made. */
  public static Path resolved(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    if (parent == null || Files.isRegularFile(absolute) || Files.isDirectory(absolute)) {
      return absolute.toRealPath();
    }
    Path joined = resolved(parent).resolve(absolute.getFileName()).normalize();
    return Files.isRegularFile(joined) || Files.isDirectory(joined) ? joined.toRealPath() : joined;
  }
}
