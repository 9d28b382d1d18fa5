package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.UploadHistory;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Verdict;

/**
 * What has been graded so far: a file for each submission, written as soon as it is finished. It
 * gives the cases away, so only its owner may read it.
 *
 * <p>A grade from an earlier release is judged again if it was a crash, a compile error or a
 * time-out, or if one of its files is now left out or noted.
 */
public final class GradingState {
  private static final int VERSION = 3;
  static final String FOLDER = "state";
  static final String SEED = "seed.json";
  private static final String CLASS = "class.json";
  private static final String UPLOADS = "uploads.json";
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final OutputFolder out;
  private final Path folder;

  /** Takes the output folder with no entries, since a saved grade is never left over. */
  GradingState(OutputFolder out) {
    this.out = out;
    folder = out.path().resolve(FOLDER);
  }

  /** Returns the seed of the last run in this folder, so that a run without one can resume. */
  public Optional<Long> lastSeed() throws IOException {
    return read(folder.resolve(SEED)).map(json -> json.path("seed").asLong());
  }

  /** Begins a run. An older release left its state readable by all. */
  public void saveSeed(long seed) throws IOException {
    WholeFiles.prepareFolder(folder);
    restrict(folder, "rwx------");
    for (Path file : MoreFiles.listFiles(folder)) {
      if (file.toString().endsWith(".json")
          && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        restrict(file, "rw-------");
      }
    }
    write(SEED, MAPPER.createObjectNode().put("seed", seed));
  }

  /**
   * Returns what was uploaded from this folder. Without that record every mark on the site counts
   * as someone else's, which loses no grade.
   */
  public UploadHistory uploads() throws IOException {
    Optional<JsonNode> entries = read(folder.resolve(UPLOADS)).map(json -> json.get("entries"));
    return entries.isEmpty()
        ? UploadHistory.NONE
        : new UploadHistory(
            List.of(MAPPER.treeToValue(entries.get(), UploadHistory.Entry[].class)));
  }

  void saveUploads(UploadHistory history) throws IOException {
    write(UPLOADS, MAPPER.createObjectNode().putPOJO("entries", history.entries()));
  }

  Optional<GradedClass> gradedClass() throws IOException {
    Optional<JsonNode> saved = read(folder.resolve(CLASS)).map(json -> json.get("class"));
    return saved.isEmpty()
        ? Optional.empty()
        : Optional.of(MAPPER.treeToValue(saved.get(), GradedClass.class));
  }

  void saveGradedClass(GradedClass graded) throws IOException {
    write(CLASS, MAPPER.createObjectNode().putPOJO("class", graded));
  }

  /** Tells whether today's choice among a submission's files has anything to say of them. */
  interface SourceDoubt {
    boolean exists() throws IOException;
  }

  /**
   * Returns the saved reports, unless the submission or the suite has changed since, or an earlier
   * release may have judged it otherwise.
   */
  Optional<List<Report>> find(Submission submission, String fingerprint, SourceDoubt doubt)
      throws IOException {
    Optional<JsonNode> saved =
        read(folder.resolve(fileOf(submission)))
            .filter(json -> json.path("fingerprint").asText().equals(fingerprint));
    if (saved.isEmpty()) {
      return Optional.empty();
    }
    JsonNode stored = saved.get().path("reports");
    int version = saved.get().path("format_version").asInt();
    if (version == 1) {
      stored.forEach(report -> ((ObjectNode) report).put("mistake", "").putArray("notes"));
    }
    List<Report> reports = List.of(MAPPER.treeToValue(stored, Report[].class));
    return version < VERSION
            && (!reports.stream().allMatch(GradingState::ranToItsEnd) || doubt.exists())
        ? Optional.empty()
        : Optional.of(reports);
  }

  /** Earlier releases gave the other verdicts to some right solvers too. */
  private static boolean ranToItsEnd(Report report) {
    return report.groups().stream()
        .allMatch(group -> Set.of(Verdict.AC, Verdict.WA, Verdict.NA).contains(group.verdict()));
  }

  void save(Submission submission, String fingerprint, List<Report> reports) throws IOException {
    write(
        fileOf(submission),
        MAPPER
            .createObjectNode()
            .put("submission", submission.label())
            .put("fingerprint", fingerprint)
            .putPOJO("reports", reports));
  }

  private static String fileOf(Submission submission) {
    return Hashing.sha256().hashString(submission.label(), UTF_8).toString().substring(0, 32)
        + ".json";
  }

  private static Optional<JsonNode> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    JsonNode json;
    try {
      json = MAPPER.readTree(Files.readAllBytes(file));
    } catch (JsonProcessingException | CharConversionException damaged) {
      return Optional.empty();
    }
    int version = json.path("format_version").asInt();
    if (version > VERSION) {
      throw new InvalidProblemException(
          file
              + " has version "
              + version
              + " and this Tiltyard reads "
              + VERSION
              + "; update Tiltyard, or choose another --out");
    }
    return version > 0 ? Optional.of(json) : Optional.empty();
  }

  private void write(String name, ObjectNode fields) throws IOException {
    Path file = folder.resolve(name);
    if (Files.exists(file) && read(file).isEmpty()) {
      out.update(update -> update.moveAside(FOLDER + "/" + name));
    }
    WholeFiles.write(
        file,
        MAPPER.writeValueAsString(
                MAPPER.createObjectNode().put("format_version", VERSION).setAll(fields))
            + "\n");
    restrict(file, "rw-------");
  }

  /** Windows has no such permissions, and keeps a user's folders from other users by itself. */
  private static void restrict(Path path, String permissions) throws IOException {
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }
  }
}
