package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.internal.WholeFiles;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.UploadHistory;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.Verdict;

/** What has been graded so far: a file for each submission, written as soon as it is finished. */
public final class GradingState {
  private static final int VERSION = 2;
  private static final String FOLDER = "state";
  private static final String UPLOADS = "uploads.json";
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Path folder;

  public GradingState(Path outFolder) throws IOException {
    folder = outFolder.resolve(FOLDER);
    WholeFiles.prepareFolder(folder);
  }

  /** Returns the seed of the last run in this folder, so that a run without one can resume. */
  public Optional<Long> lastSeed() throws IOException {
    return read(folder.resolve("seed.json")).map(json -> json.path("seed").asLong());
  }

  public void saveSeed(long seed) throws IOException {
    write("seed.json", MAPPER.createObjectNode().put("seed", seed));
  }

  /**
   * Returns what was uploaded from an output folder, and makes no folder. Without that record every
   * mark on the site counts as someone else's, which loses no grade.
   */
  public static UploadHistory uploadsFrom(Path outFolder) throws IOException {
    Path file = outFolder.resolve(FOLDER).resolve(UPLOADS);
    Optional<JsonNode> entries =
        Files.exists(file) ? read(file).map(json -> json.get("entries")) : Optional.empty();
    return entries.isEmpty()
        ? UploadHistory.NONE
        : new UploadHistory(
            List.of(MAPPER.treeToValue(entries.get(), UploadHistory.Entry[].class)));
  }

  void saveUploads(UploadHistory history) throws IOException {
    write(UPLOADS, MAPPER.createObjectNode().putPOJO("entries", history.entries()));
  }

  /** Returns the saved reports, unless the submission or the suite has changed since. */
  Optional<List<Report>> find(Submission submission, String fingerprint) throws IOException {
    Optional<JsonNode> saved =
        read(folder.resolve(fileOf(submission)))
            .filter(json -> json.path("fingerprint").asText().equals(fingerprint));
    if (saved.isEmpty()) {
      return Optional.empty();
    }
    JsonNode stored = saved.get().path("reports");
    boolean isFirstVersion = saved.get().path("format_version").asInt() == 1;
    if (isFirstVersion) {
      stored.forEach(report -> ((ObjectNode) report).put("mistake", "").putArray("notes"));
    }
    List<Report> reports = List.of(MAPPER.treeToValue(stored, Report[].class));
    return isFirstVersion && !reports.stream().allMatch(GradingState::ranToItsEnd)
        ? Optional.empty()
        : Optional.of(reports);
  }

  /** In version 1 any other verdict may have been the machine's doing. */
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
    JsonNode json;
    try {
      json = MAPPER.readTree(Files.readAllBytes(file));
    } catch (NoSuchFileException
        | JsonProcessingException
        | CharConversionException absentOrDamaged) {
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
    WholeFiles.write(
        folder.resolve(name),
        MAPPER.writeValueAsString(
                MAPPER.createObjectNode().put("format_version", VERSION).setAll(fields))
            + "\n");
  }
}
