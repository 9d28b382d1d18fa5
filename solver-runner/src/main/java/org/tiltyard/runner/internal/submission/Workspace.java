package org.tiltyard.runner.internal.submission;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.api.internal.PathContents;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.CommandPrograms;
import org.tiltyard.runner.internal.language.Commands;
import org.tiltyard.runner.internal.language.CppPrograms;
import org.tiltyard.runner.internal.language.JavaPrograms;
import org.tiltyard.runner.internal.language.JavaScriptPrograms;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.language.Neighbours;
import org.tiltyard.runner.internal.language.PythonPrograms;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.sandbox.Sandbox;

/** A temporary folder in which one submission, of any form, becomes a {@link Program}. */
public final class Workspace implements AutoCloseable {
  /** With less room than this, a build that fails may have failed for want of it. */
  private static final int SPARE_BYTES = 4 << 20;

  private static final int SPARE_FILES = 20;

  private final Path folder;
  private final ResourceLimits limits;

  private final List<String> notes = new ArrayList<>();
  private Optional<Language> language = Optional.empty();
  private boolean isNamedFile;

  public Workspace(ResourceLimits limits) throws IOException {
    this.limits = limits;
    try {
      folder = CleanUp.newFolder();
    } catch (FileSystemException e) {
      throw noRoom(e.toString());
    }
  }

  /** Copies the files, folders and zips that together are one submission. */
  public Sources collect(List<Path> parts) throws IOException, Fault {
    try {
      return Sources.collect(parts, Files.createDirectory(folder.resolve("submission")));
    } catch (IOException | Fault e) {
      requireRoom();
      throw e;
    }
  }

  /**
   * Builds a submission in whichever {@link Language} it is. A plain program is taken to solve that
   * problem.
   */
  public Program build(List<Path> parts, ProblemKind<?> problem) throws IOException, Fault {
    return build(parts, problem, Optional.empty());
  }

  /**
   * Builds what a user named. A source file brings its {@link Neighbours}, which only help it. A
   * class's submissions are never built so, since a file's neighbours there are classmates' work.
   */
  public Program buildNamed(Path path, ProblemKind<?> problem) throws IOException, Fault {
    isNamedFile = Files.isRegularFile(path);
    if (isNamedFile && Files.size(path) <= SubmittedFiles.MAX_BYTES) {
      Neighbours neighbours = Neighbours.of(path);
      if (neighbours.files().size() > 1) {
        Path root = folder.resolve("submission");
        List<Path> copies = neighbours.copyTo(root);
        Sources own = new Sources(root, copies.subList(0, 1));
        return build(own, copies.subList(1, copies.size()), problem, Optional.empty());
      }
    }
    return build(List.of(path), problem);
  }

  /** Builds a submission by its language or, if there are commands, with those. */
  public Program build(List<Path> parts, ProblemKind<?> problem, Optional<Commands> commands)
      throws IOException, Fault {
    for (Path part : parts) {
      PathContents contents = new PathContents(part);
      if (commands.isEmpty() && contents.isClassFolder() && !contents.hasSources()) {
        language = Optional.of(Language.JAVA);
        return JavaPrograms.ofSubmission(part, limits);
      }
    }
    return build(collect(parts), List.of(), problem, commands);
  }

  private Program build(
      Sources sources, List<Path> helpers, ProblemKind<?> problem, Optional<Commands> commands)
      throws IOException, Fault {
    try {
      Sandbox.handOver(folder, limits.confinement());
      Program program =
          commands.isPresent()
              ? CommandPrograms.of(commands.get(), sources.folder(), problem, limits)
              : byLanguage(sources, helpers, problem);
      Sandbox.handOver(folder, limits.confinement());
      return program;
    } catch (IOException | Fault e) {
      requireRoom();
      throw e;
    }
  }

  private Program byLanguage(Sources sources, List<Path> helpers, ProblemKind<?> problem)
      throws IOException, Fault {
    SourceChoice choice = SourceChoice.of(sources);
    notes.addAll(choice.notes());
    // Whoever names one of our examples knows what it is.
    notes.removeIf(note -> isNamedFile && note.contains(SourceChoice.EXAMPLE));
    language = choice.language();
    if (language.isEmpty()) {
      return ofOnlyJar(sources.jars());
    }
    List<Path> files = choice.files();
    return switch (language.get()) {
      case JAVA -> JavaPrograms.ofSources(files, helpers, folder, limits, notes::add);
      case PYTHON -> PythonPrograms.of(files, sources.folder(), folder, limits);
      case CPP ->
          CppPrograms.of(
              files, Language.CPP.sourcesAmong(helpers), sources.folder(), problem, limits);
      case JAVASCRIPT -> JavaScriptPrograms.of(files.get(0), sources.folder(), folder, limits);
    };
  }

  private Program ofOnlyJar(List<Path> jars) throws Fault {
    if (jars.size() != 1) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          "found no solver; hand in .java, .py, .cpp or .js files, one jar, or one zip or tar of"
              + " these");
    }
    language = Optional.of(Language.JAVA);
    return JavaPrograms.ofSubmission(jars.get(0), limits);
  }

  /** Returns the language that the submission was taken to be in. */
  public Optional<Language> language() {
    return language;
  }

  /** Returns what its author should know of how the submission was built. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  private void requireRoom() throws MachineFault {
    try {
      Path spare = Files.createTempDirectory(folder, "spare");
      for (int file = 0; file < SPARE_FILES; file++) {
        Files.write(spare.resolve("" + file), new byte[SPARE_BYTES / SPARE_FILES]);
      }
    } catch (IOException e) {
      throw noRoom(String.valueOf(e.getMessage()));
    }
  }

  private static MachineFault noRoom(String cause) {
    return new MachineFault(
        "cannot write in the temporary folder "
            + System.getProperty("java.io.tmpdir")
            + " ("
            + cause
            + "); make room there, or choose another with TILTYARD_OPTS=-Djava.io.tmpdir=DIR");
  }

  @Override
  public void close() {
    CleanUp.delete(folder);
  }
}
