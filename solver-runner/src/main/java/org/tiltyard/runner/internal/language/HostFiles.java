package org.tiltyard.runner.internal.language;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of ours that run beside a solver in another language. */
final class HostFiles {
  private HostFiles() {}

  /** Copies them into a folder, and returns the first. */
  static Path copy(Path folder, String... names) throws IOException {
    for (String name : names) {
      Files.write(
          folder.resolve(name),
          Resources.toByteArray(Resources.getResource(HostFiles.class, name)));
    }
    return folder.resolve(names[0]);
  }
}
