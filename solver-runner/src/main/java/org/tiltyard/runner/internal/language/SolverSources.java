package org.tiltyard.runner.internal.language;

import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.process.SolverIdentity;

/** Finds the text that a solver was built from, by the file names that its counts give. */
public final class SolverSources {
  /** Where Java sources lie among their classes. The built-in solvers' builds use it too. */
  static final String FOLDER = "META-INF/sources/";

  private SolverSources() {}

  /** Returns the text of each of those files that has one. A user's jar has none. */
  public static Map<String, String> of(SolverIdentity solver, Set<String> files)
      throws IOException {
    Map<String, String> texts = new HashMap<>();
    for (String file : files) {
      Optional<byte[]> bytes = solver.isBuiltIn() ? shipped(file) : submitted(solver, file);
      if (bytes.isPresent()) {
        texts.put(file, Decoding.toText(bytes.get()));
      }
    }
    return texts;
  }

  private static Optional<byte[]> shipped(String file) throws IOException {
    URL source = SolverSources.class.getResource("/" + FOLDER + file);
    return source == null ? Optional.empty() : Optional.of(Resources.toByteArray(source));
  }

  /** The solver's own process gave the name, so it is only compared with the files' names. */
  private static Optional<byte[]> submitted(SolverIdentity solver, String file) throws IOException {
    Path root =
        solver.isJava()
            ? solver.program().plugin().orElseThrow().resolve(FOLDER)
            : solver.program().folder().orElseThrow();
    for (Path each : MoreFiles.fileTraverser().breadthFirst(root)) {
      if (Files.isRegularFile(each, LinkOption.NOFOLLOW_LINKS)
          && slashed(root.relativize(each).toString()).equals(slashed(file))) {
        return Optional.of(Files.readAllBytes(each));
      }
    }
    return Optional.empty();
  }

  private static String slashed(String path) {
    return path.replace('\\', '/');
  }
}
