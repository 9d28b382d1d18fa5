package org.tiltyard.compare.internal.versions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.language.Neighbours;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/** Takes a file or a folder from a git revision, and leaves the working tree as it is. */
public final class GitRevision {
  private GitRevision() {}

  /**
   * Returns a zip of a folder, or a copy of a file among the neighbours that it imported then.
   * Either lasts until this process ends.
   */
  public static Path export(Path path, String revision) throws IOException, Fault {
    Path whole = path.toRealPath();
    boolean isFolder = Files.isDirectory(whole);
    String name = String.valueOf(whole.getFileName());
    Path zip = CleanUp.newFolder().resolve(name + ".zip");
    git(
        isFolder ? whole : Objects.requireNonNull(whole.getParent()),
        "--literal-pathspecs",
        "archive",
        "--output=" + zip,
        "--end-of-options",
        revision,
        ".",
        isFolder ? "." : name);
    if (isFolder) {
      return zip;
    }
    try (FileSystem files = FileSystems.newFileSystem(zip)) {
      return Neighbours.of(files.getPath("/", name)).copyTo(CleanUp.newFolder()).get(0);
    }
  }

  /** Returns the top of the repository that the working folder is in. */
  public static Path top() throws IOException {
    return Path.of(git(Path.of("").toAbsolutePath(), "rev-parse", "--show-toplevel"));
  }

  private static String git(Path folder, String... arguments) throws IOException {
    if (Runtimes.onPath("git").isEmpty()) {
      throw new MachineFault("--since needs git; install it, and put it on the PATH");
    }
    ProcessBuilder builder = new ProcessBuilder(Lists.asList("git", arguments));
    // A hook inherits these, and with them git would take the folder for the top of the checkout.
    builder.environment().keySet().removeAll(Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR"));
    Process git = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
    if (git.onExit().join().exitValue() != 0) {
      throw new InvalidProblemException(
          "--since: in " + folder + ", git says: " + Printable.line(output));
    }
    return output;
  }
}
