package org.tiltyard.judge.internal.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.output.OutputFolder;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.Spreadsheet;
import org.tiltyard.judge.internal.roster.Submission;
import org.tiltyard.judge.internal.upload.Upload;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.submission.Workspace;

/** Turns a gradebook into the files that an instructor reads and hands out. */
public final class GradeFiles {
  public static final ImmutableList<String> NAMES =
      ImmutableList.of(
          "gradebook.csv", "feedback", "sources", "upload.csv", "class.html", "junit.xml");

  private static final Pattern NOT_SOURCE =
      Pattern.compile(
          "(?i).*\\.(?:class|jar|zip|tar|t?gz|exe|o|pyc|pdf|docx?|png|jpe?g|gif|md|txt|xml|json|iml|html)|[^.]*");

  private GradeFiles() {}

  public static void write(
      Gradebook book, Optional<Upload.Sheet> upload, OutputFolder.Update folder)
      throws IOException {
    Map<Row, String> names = fileNames(book.rows());
    folder.write("gradebook.csv", book.toCsv());
    folder.write("junit.xml", fill("junit.xml", JUnitXml.of(book.rows())));
    folder.write("class.html", fill("class.html", ClassPage.of(book, names)));
    if (upload.isPresent()) {
      folder.write("upload.csv", Spreadsheet.toCsv(upload.get().table()));
    }
    for (Map.Entry<Row, String> row : names.entrySet()) {
      folder.write("feedback/" + row.getValue() + ".txt", book.feedback(row.getKey()));
    }
    writeSources(book.rubric().judge().limits(), names, folder);
  }

  /** Every value is escaped, and loses the characters that a page or XML cannot hold. */
  private static String fill(String name, Object values) throws IOException {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .withFormatter(value -> Printable.text(String.valueOf(value)))
        .compile(
            Resources.toString(Resources.getResource(GradeFiles.class, name + ".mustache"), UTF_8))
        .execute(values);
  }

  private static Map<Row, String> fileNames(List<Row> rows) {
    Map<Row, String> names = new LinkedHashMap<>();
    Set<String> used = new HashSet<>();
    for (Row row : rows) {
      if (row.hasPoints() || !row.adjustment().comment().isEmpty()) {
        // Windows keeps some names for devices, and a tool would take a leading dash for an option.
        String safe =
            row.entry()
                .id()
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

  /**
   * A group's work is there once, since a checker would find its members to have copied each other.
   */
  private static void writeSources(
      ResourceLimits limits, Map<Row, String> names, OutputFolder.Update folder)
      throws IOException {
    Set<Submission> written = new HashSet<>();
    for (Map.Entry<Row, String> row : names.entrySet()) {
      if (row.getKey().reports().isEmpty()) {
        continue;
      }
      Submission submission = row.getKey().entry().submission().orElseThrow();
      if (written.add(submission)) {
        try (Workspace workspace = new Workspace(limits)) {
          copyFlat(
              workspace.collect(submission.parts()).files(),
              "sources/" + row.getValue() + "/",
              folder);
        } catch (Fault | NoSuchFileException unusable) {
          // Its row says why it has no sources.
        }
      }
    }
  }

  /** MOSS takes one folder of files for each student, with no folders inside. */
  private static void copyFlat(List<Path> files, String prefix, OutputFolder.Update folder)
      throws IOException {
    Set<String> used = new HashSet<>();
    for (Path file : files) {
      if (!NOT_SOURCE.matcher(String.valueOf(file.getFileName())).matches()) {

        String name =
            unused(
                MoreFiles.getNameWithoutExtension(file).replaceAll("[^\\p{L}\\p{N}_.-]", "_"),
                "." + MoreFiles.getFileExtension(file),
                used);
        folder.write(prefix + name, Files.readAllBytes(file));
      }
    }
  }
}
