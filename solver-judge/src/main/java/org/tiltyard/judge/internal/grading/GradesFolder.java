package org.tiltyard.judge.internal.grading;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.Upload;
import org.tiltyard.model.InvalidProblemException;

/**
 * The output folder of {@code grade}: what an earlier run left there, and what this one does to it.
 */
public final class GradesFolder {
  private final OutputFolder folder;

  private final Roster roster;
  private final GradingState state;
  private final GradedClass now;
  private final Optional<GradedClass> earlier;
  private final boolean isFromOlderRelease;

  /** Writes nothing yet, but refuses a folder in which an output would replace an input. */
  public GradesFolder(
      Path path,
      ProblemKind<?> problem,
      Path submissionsFolder,
      List<Submission> submissions,
      Roster roster,
      Inputs inputs,
      Consumer<String> listener)
      throws IOException {
    List<Path> parts =
        submissions.stream().flatMap(submission -> submission.parts().stream()).toList();
    for (Path part : parts) {
      if (Inputs.resolved(path).startsWith(Inputs.resolved(part))) {
        throw new InvalidProblemException(
            "the output folder "
                + path
                + " is part of the submission "
                + part
                + "; choose another --out");
      }
    }
    if (Inputs.resolved(path).equals(submissionsFolder.toRealPath())) {
      throw new InvalidProblemException(
          "the output folder " + path + " is that of the submissions; choose another --out");
    }
    Inputs all = inputs.and(parts);
    all.requireApartFrom(path.resolve(GradingState.FOLDER));
    all.requireApartFrom(path.resolve(AdjustmentsFile.NAME));
    folder = new OutputFolder(path, GradeFiles.NAMES, all, listener);

    this.roster = roster;
    state = new GradingState(new OutputFolder(path, List.of(), all, listener));
    now = GradedClass.of(problem, submissionsFolder, submissions, roster);
    earlier = state.gradedClass();
    isFromOlderRelease = earlier.isEmpty() && state.lastSeed().isPresent();
  }

  /** Returns whether a path among the submissions is an output folder, and so no one's work. */
  public static boolean isOne(Path path) {
    String[] entries = path.toFile().list();
    return entries != null
        && (entries.length == 0
            || Files.exists(path.resolve(GradingState.FOLDER).resolve(GradingState.SEED)));
  }

  public GradingState state() {
    return state;
  }

  /** Returns the instructor's decisions about this run's rows. */
  public Map<String, Adjustment> readAdjustments(Consumer<String> warnings) {
    if (isAnotherAssignment()) {
      return Map.of();
    }
    Set<String> known = earlier.map(now::after).orElse(now).rowIds();
    return Maps.filterKeys(
        AdjustmentsFile.read(folder.path(), known, roster, warnings), now.rowIds()::contains);
  }

  private boolean isAnotherAssignment() {
    return earlier.filter(now::isAnotherAssignmentThan).isPresent();
  }

  /** Takes the upload, if the roster is a site's export. */
  public void write(Gradebook book, Optional<Upload.Sheet> upload) throws IOException {
    if (upload.isPresent()) {
      // The history comes first, so that no upload ever holds a mark that we would not know again.
      state.saveUploads(upload.get().history());
    }
    folder.update(
        update -> {
          if (isAnotherAssignment()) {
            update.moveAside(AdjustmentsFile.NAME);
          }
          if (isFromOlderRelease || earlier.filter(before -> !now.supersedes(before)).isPresent()) {
            for (String name : GradeFiles.NAMES) {
              update.moveAside(name);
            }
          }
          state.saveGradedClass(earlier.map(now::after).orElse(now));
          GradeFiles.write(book, upload, update);
        });
    AdjustmentsFile.createIfAbsent(folder.path());
    for (String name : List.of("feedback", "sources")) {
      WholeFiles.prepareFolder(folder.path().resolve(name));
    }
  }
}
