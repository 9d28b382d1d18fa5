package org.tiltyard.judge.internal.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.model.InvalidProblemException;

/**
 * The JSON files in {@code state/}. They give the cases away, so only their owner may read them.
 */
final class GradingState {
  static final int VERSION = 4;
  static final String FOLDER = "state";
  static final String SEED = "seed.json";
  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  /** One submission's grade. Its fingerprint is that of the judge and the files together. */
  record Grade(
      @JsonProperty("format_version") int version,
      String submission,
      String fingerprint,
      List<Report> reports) {}

  private final OutputFolder out;

  /** Takes the output folder with no entries, since a saved grade is never left over. */
  GradingState(OutputFolder out) {
    this.out = out;
  }

  Path path(String name) {
    return out.path().resolve(FOLDER).resolve(name);
  }

  /** Returns none for a file that is absent or damaged, which suits what can be made again. */
  <T> Optional<T> find(String name, Class<T> type) throws IOException {
    if (!Files.isRegularFile(path(name))) {
      return Optional.empty();
    }
    try {
      JsonNode json = MAPPER.readTree(Files.readAllBytes(path(name)));
      int version = json.path("format_version").asInt();
      if (version > VERSION) {
        throw new InvalidProblemException(
            path(name)
                + " has version "
                + version
                + " and this Tiltyard reads "
                + VERSION
                + "; update Tiltyard, or choose another --out");
      }
      for (JsonNode report : json.path("reports")) {
        // Earlier versions lack these fields.
        ((ObjectNode) report)
            .put("mistake", report.path("mistake").asText())
            .put("runtime", report.path("runtime").asText())
            .withArrayProperty("notes");
      }
      return version > 0 ? Optional.of(MAPPER.treeToValue(json, type)) : Optional.empty();
    } catch (JsonProcessingException | CharConversionException damaged) {
      return Optional.empty();
    }
  }

  /** Returns none for a file that is absent, and refuses one that is damaged. */
  <T> Optional<T> load(String name, Class<T> type) throws IOException {
    Optional<T> value = find(name, type);
    if (value.isEmpty() && Files.exists(path(name))) {
      throw new InvalidProblemException(
          path(name) + " is damaged; restore it from a copy, or choose another --out");
    }
    return value;
  }

  void save(String name, Object value) throws IOException {
    ObjectNode json = MAPPER.createObjectNode().put("format_version", VERSION);
    String text = json.setAll(MAPPER.<ObjectNode>valueToTree(value)) + "\n";
    Optional<JsonNode> saved = find(name, JsonNode.class);
    if (saved.isEmpty() && Files.exists(path(name))) {
      out.update(update -> update.moveAside(FOLDER + "/" + name));
    }
    if (!text.equals(saved.orElse(null) + "\n")) {
      WholeFiles.write(path(name), text);
    }
    restrict(path(name));
  }

  static String gradeFileOf(Submission submission) {
    return hash(submission.label()).substring(0, 32) + ".json";
  }

  static String hash(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString();
  }

  /** Makes a folder, and closes all that is in it to other users. */
  static void prepare(Path folder) throws IOException {
    WholeFiles.prepareFolder(folder);
    try (Stream<Path> paths = Files.walk(folder.toRealPath())) {
      for (Path path : paths.filter(each -> !Files.isSymbolicLink(each)).toList()) {
        restrict(path);
      }
    }
  }

  /** Windows has no such permissions, and keeps a user's folders from other users by itself. */
  private static void restrict(Path path) throws IOException {
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(
          path,
          PosixFilePermissions.fromString(Files.isExecutable(path) ? "rwx------" : "rw-------"));
    }
  }
}
