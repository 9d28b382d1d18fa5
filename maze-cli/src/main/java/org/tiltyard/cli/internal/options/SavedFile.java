package org.tiltyard.cli.internal.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.output.WholeFiles;

/** A file that a command saves: under the name that the user gave, or else under a default one. */
public final class SavedFile {
  private final Path path;
  private final Optional<OutputFolder> folderOfDefault;

  /** Refuses a file that is an input, so make this before any work starts. */
  public SavedFile(@Nullable Path named, String defaultName, Inputs inputs, Terminal terminal)
      throws IOException {
    if (named != null) {
      CommandInputs.prepareOutput(named, inputs);
      path = named;
      folderOfDefault = Optional.empty();
    } else {
      path = Path.of(defaultName);
      folderOfDefault =
          Optional.of(new OutputFolder(Path.of(""), List.of(defaultName), inputs, terminal::tell));
    }
  }

  public Path path() {
    return path;
  }

  public void write(byte[] content) throws IOException {
    if (folderOfDefault.isPresent()) {
      folderOfDefault.get().update(update -> update.write(path.toString(), content));
    } else {
      WholeFiles.write(path, out -> out.write(content));
    }
  }
}
