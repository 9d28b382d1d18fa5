package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.Spreadsheet;
import org.tiltyard.io.internal.WholeFiles;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.Upload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.submission.Workspace;

/**
 * Writes all that {@code grade} leaves in its folder, and removes what an earlier run left that no
 * longer holds.
 */
public final class GradeFiles {
  /** Marks a folder of sources as ours to replace. Plagiarism checkers pass over it. */
  private static final String MARK = ".tiltyard";

  private static final Pattern NOT_SOURCE =
      Pattern.compile(
          "(?i).*\\.(?:class|jar|zip|exe|o|pyc|pdf|docx?|png|jpe?g|gif|md|txt|xml|json|iml|html)|[^.]*");

  private GradeFiles() {}

  /** Takes the upload, if the roster is a site's export. */
  public static void write(Gradebook book, Optional<Upload.Sheet> upload, Path folder)
      throws IOException {
    Map<Gradebook.Row, String> names = fileNames(book.rows());
    WholeFiles.write(folder.resolve("gradebook.csv"), book.toCsv());
    WholeFiles.write(folder.resolve("junit.xml"), JUnitXml.of(book.rows()));
    WholeFiles.write(folder.resolve("class.html"), ClassPage.of(book, names));
    if (upload.isPresent()) {
      // The history comes first, so that no upload ever holds a mark that we would not know again.
      new GradingState(folder).saveUploads(upload.get().history());
      WholeFiles.write(folder.resolve("upload.csv"), Spreadsheet.toCsv(upload.get().table()));
    }
    AdjustmentsFile.createIfAbsent(folder);
    writeFeedback(book, names, folder.resolve("feedback"));
    writeSources(book.rubric().judge().limits(), names, folder.resolve("sources"));
  }

  private static Map<Gradebook.Row, String> fileNames(List<Gradebook.Row> rows) {
    Map<Gradebook.Row, String> names = new LinkedHashMap<>();
    Set<String> used = new HashSet<>();
    for (Gradebook.Row row : rows) {
      if (row.hasPoints() || !row.adjustment().comment().isEmpty()) {
        // Windows keeps some names for devices, and a tool would take a leading dash for an option.
        String safe =
            row.id()
                .replaceAll("[^\\p{L}\\p{N}_-]+", "_")
                .replaceFirst("(?i)^(?=-|(?:con|prn|aux|nul|com\\d|lpt\\d)?$)", "_");
        names.put(row, unused(Ascii.truncate(safe, 60, ""), "", used));
      }
    }
    return names;
  }

  /** Some file systems do not tell upper case from lower. */
  private static String unused(String stem, String extension, Set<String> used) {
    String name = stem + extension;
    for (int copy = 2; !used.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = stem + "-" + copy + extension;
    }
    return name;
  }

  /** An earlier run's feedback would be handed out with the rest. Other files are not ours. */
  private static void writeFeedback(Gradebook book, Map<Gradebook.Row, String> names, Path folder)
      throws IOException {
    WholeFiles.prepareFolder(folder);
    for (Path file : MoreFiles.listFiles(folder)) {
      if (file.toString().endsWith(".txt")
          && !names.containsValue(MoreFiles.getNameWithoutExtension(file))
          && Files.isRegularFile(file)
          && Files.readString(file, ISO_8859_1).startsWith("Score: ")) {
        Files.delete(file);
      }
    }
    for (Map.Entry<Gradebook.Row, String> row : names.entrySet()) {
      WholeFiles.write(folder.resolve(row.getValue() + ".txt"), book.feedback(row.getKey()));
    }
  }

  /**
   * A group's work is there once, since a checker would find its members to have copied each other.
   */
  private static void writeSources(
      ResourceLimits limits, Map<Gradebook.Row, String> names, Path folder) throws IOException {
    WholeFiles.prepareFolder(folder);
    for (Path old : MoreFiles.listFiles(folder)) {
      if (Files.exists(old.resolve(MARK))) {
        MoreFiles.deleteRecursively(old, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    }
    Set<Submission> written = new HashSet<>();
    for (Map.Entry<Gradebook.Row, String> row : names.entrySet()) {
      if (row.getKey().reports().isEmpty()) {
        continue;
      }
      Submission submission = row.getKey().submission().orElseThrow();
      if (written.add(submission)) {
        try (Workspace workspace = new Workspace(limits)) {
          copyFlat(workspace.collect(submission.parts()).files(), folder.resolve(row.getValue()));
        } catch (Fault unusable) {
          // Its feedback says why it has no sources.
        }
      }
    }
  }

  /** MOSS takes one folder of files for each student, with no folders inside. */
  private static void copyFlat(List<Path> files, Path folder) throws IOException {
    Set<String> used = new HashSet<>();
    for (Path file : files) {
      if (!NOT_SOURCE.matcher(String.valueOf(file.getFileName())).matches()) {
        if (used.isEmpty()) {
          WholeFiles.write(folder.resolve(MARK), "");
        }
        String name =
            unused(
                MoreFiles.getNameWithoutExtension(file).replaceAll("[^\\p{L}\\p{N}_.-]", "_"),
                "." + MoreFiles.getFileExtension(file),
                used);
        WholeFiles.write(folder.resolve(name), out -> Files.copy(file, out));
      }
    }
  }
}
