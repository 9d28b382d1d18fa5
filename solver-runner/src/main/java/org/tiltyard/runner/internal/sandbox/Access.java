package org.tiltyard.runner.internal.sandbox;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The files and folders that a confined process may open, each with all that is inside it. Every
 * path exists and has no link in it.
 */
record Access(List<Path> readable, List<Path> writable) {
  /**
   * Leaves the secrets out of the readable paths. A readable path inside a secret stays, as a
   * submission's own folder does inside the temporary folder.
   */
  static Access of(List<Path> readable, List<Path> writable, List<Path> secrets)
      throws IOException {
    List<Path> realSecrets = existing(secrets);
    List<Path> kept = new ArrayList<>();
    for (Path path : existing(readable)) {
      addWithoutSecrets(path, realSecrets, kept);
    }
    return new Access(kept, existing(writable));
  }

  /** Landlock can only allow, so a folder that holds a secret is allowed entry by entry. */
  private static void addWithoutSecrets(Path path, List<Path> secrets, List<Path> kept)
      throws IOException {
    if (secrets.stream().noneMatch(secret -> secret.startsWith(path))) {
      kept.add(path);
    } else if (!secrets.contains(path)) {
      for (Path entry : MoreFiles.listFiles(path)) {
        if (!Files.isSymbolicLink(entry)) {
          addWithoutSecrets(entry, secrets, kept);
        }
      }
    }
  }

  private static List<Path> existing(List<Path> paths) throws IOException {
    Set<Path> found = new LinkedHashSet<>();
    for (Path path : paths) {
      if (Files.exists(path)) {
        found.add(path.toRealPath());
      }
    }
    return List.copyOf(found);
  }
}
