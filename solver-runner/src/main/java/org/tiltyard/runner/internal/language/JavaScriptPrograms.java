package org.tiltyard.runner.internal.language;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/** Runs a JavaScript function inside {@code host.mjs}, on the machine's Node. */
public final class JavaScriptPrograms {
  private static final String NODE = "node";

  private JavaScriptPrograms() {}

  /** Takes the solver's file, the submission's folder, and the temporary folder that holds that. */
  public static Program of(Path file, Path sourceFolder, Path folder, ResourceLimits limits)
      throws IOException {
    Files.writeString(file, Decoding.toText(Files.readAllBytes(file)));
    List<String> command =
        List.of(
            NODE,
            HostFiles.copy(folder, "host.mjs").toString(),
            String.valueOf(limits.megabytes()),
            sourceFolder.relativize(file).toString());
    return Program.ofHost(Program.Kind.JAVASCRIPT, command, Optional.of(sourceFolder))
        .confinedTo(Iterables.concat(Runtimes.ofProgram(NODE), List.of(folder)));
  }
}
