package org.tiltyard.judge.internal.folder;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.internal.output.Inputs;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.roster.SubmissionFolder;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.submission.SubmittedFiles;

/**
 * Takes a folder of submissions into the class. {@code state/work/} gets a copy of each, so an
 * amended assignment reaches everyone, wherever their files have gone.
 */
final class Intake {
  static final String NAME = "work.json";
  private static final String COPIES = "work";

  private record Kept(ClassWork work, @Nullable String idPattern) {}

  private final GradingState state;
  private final Inputs inputs;
  private final Kept kept;

  /** The class's submissions, with their files where this run found them, or else in our copy. */
  private final Map<Submission, String> hashes = new LinkedHashMap<>();

  private final Map<Submission, Path> toCopy = new HashMap<>();

  Intake(
      Path out,
      GradeRequest request,
      Roster roster,
      Inputs others,
      GradingState state,
      EarlierRelease earlier)
      throws IOException {
    this.state = state;
    Optional<Kept> last = state.load(NAME, Kept.class);
    Optional<Pattern> idPattern =
        request.idPattern().or(() -> last.map(Kept::idPattern).map(Pattern::compile));
    List<Submission> found =
        SubmissionFolder.group(workIn(request.submissions(), out, others), idPattern, roster);
    if (found.isEmpty()) {
      throw new InvalidProblemException(request.submissions() + " holds no submission");
    }
    inputs = others.and(found.stream().flatMap(each -> each.parts().stream()).toList());
    inputs.requireApartFrom(state.path(""));
    inputs.requireApartFrom(out.resolve(AdjustmentsFile.NAME));

    String folder = relative(Inputs.resolved(out), request.submissions().toRealPath());
    List<ClassWork.Work> incoming = new ArrayList<>();
    for (Submission submission : found) {
      incoming.add(ClassWork.Work.of(submission, folder, submission.fingerprint()));
    }
    ClassWork before = last.isPresent() ? last.get().work : earlier.work(idPattern, roster);
    ClassWork all = (request.forgetsOthers() ? ClassWork.NONE : before).joinedBy(incoming, roster);
    Set<String> here = ClassWork.keysOf(incoming);
    for (ClassWork.Work work : all.current()) {
      Path copy = state.path(COPIES).resolve(work.key());
      Submission submission = work.in(here.contains(work.key()) ? request.submissions() : copy);
      hashes.put(submission, work.hash());
      if (here.contains(work.key())) {
        toCopy.put(submission, copy);
      }
    }
    kept = new Kept(all, idPattern.map(Pattern::pattern).orElse(null));
  }

  /** The roster, the assignment and the results may lie among the submissions. */
  private List<Path> workIn(Path submissions, Path out, Inputs others) throws IOException {
    Path results = Inputs.resolved(out);
    List<Path> entries = new ArrayList<>();
    for (Path entry : MoreFiles.listFiles(submissions)) {
      boolean isOurs =
          Files.isRegularFile(entry)
              ? others.endangeredBy(entry).isPresent()
              : Inputs.resolved(entry).equals(results)
                  && (Files.exists(state.path(GradingState.SEED))
                      || MoreFiles.listFiles(entry).isEmpty());
      if (!isOurs && !SubmittedFiles.isClutter(entry)) {
        if (results.startsWith(Inputs.resolved(entry))) {
          throw new InvalidProblemException(
              "the output folder "
                  + out
                  + " is part of the submission "
                  + entry
                  + "; choose another --out");
        }
        entries.add(entry);
      }
    }
    if (results.equals(submissions.toRealPath())) {
      throw new InvalidProblemException(
          "the output folder " + out + " is that of the submissions; choose another --out");
    }
    return entries;
  }

  /** Windows has no relative path from one drive to another. */
  private static String relative(Path from, Path to) {
    return (Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to)
        .toString()
        .replace(File.separatorChar, '/');
  }

  Inputs inputs() {
    return inputs;
  }

  Map<Submission, String> hashes() {
    return hashes;
  }

  /** Returns how many of the class's submissions only earlier runs have found. */
  int joined() {
    return hashes.size() - toCopy.size();
  }

  void save() throws IOException {
    if (!Files.exists(state.path(COPIES))) {
      GradingState.prepare(state.path(COPIES));
    }
    for (Map.Entry<Submission, Path> each : toCopy.entrySet()) {
      if (!Files.exists(each.getValue())) {
        copy(each.getKey(), each.getValue());
      }
    }
    state.save(NAME, kept);
  }

  /** Copies a submission whole or not at all. */
  private static void copy(Submission submission, Path target) throws IOException {
    Path draft = Files.createTempDirectory(requireNonNull(target.getParent()), "draft");
    try {
      for (Path part : submission.parts()) {
        Path root = draft.resolve(part.getFileName());
        if (Files.isDirectory(part)) {
          Files.createDirectory(root);
        }
        for (Path file : SubmittedFiles.under(part)) {
          Path copy = root.resolve(part.toRealPath().relativize(file));
          MoreFiles.createParentDirectories(copy);
          Files.copy(file, copy);
        }
      }
      GradingState.prepare(draft);
      Files.move(draft, target);
    } catch (Fault | NoSuchFileException | AccessDeniedException unusable) {
      // The gradebook says that the files are too large, or cannot be read.
      CleanUp.delete(draft);
    }
  }
}
