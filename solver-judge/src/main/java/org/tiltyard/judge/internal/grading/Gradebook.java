package org.tiltyard.judge.internal.grading;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.io.internal.Spreadsheet;
import org.tiltyard.io.internal.WholeFiles;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.judge.internal.roster.Roster;
import org.tiltyard.judge.internal.roster.Submission;

/** The grades of a class: a row for each submission, and for each student without one. */
public final class Gradebook {
  /**
   * One row.
   *
   * @param report the best solver's, or none if nothing was handed in
   * @param note "missing", "doubled", "not on the roster", the groups not attempted, or empty
   */
  public record Row(String id, String name, String files, Optional<Report> report, String note) {
    public String verdict() {
      return report.map(found -> found.verdict().name()).orElse("");
    }
  }

  private final Rubric rubric;
  private final List<Row> rows = new ArrayList<>();

  public Gradebook(Rubric rubric, Map<Submission, List<Report>> reports, Roster roster) {
    this.rubric = rubric;
    Map<Submission, Optional<Roster.Student>> owners = Maps.toMap(reports.keySet(), roster::owner);
    Map<Submission, String> ids =
        Maps.toMap(
            reports.keySet(),
            submission -> roster.owner(submission).map(Roster.Student::id).orElse(submission.id()));
    owners.forEach(
        (submission, owner) -> {
          String id = requireNonNull(ids.get(submission));
          String stranger = owner.isEmpty() && roster != Roster.NONE ? "not on the roster" : "";
          String note = Collections.frequency(ids.values(), id) > 1 ? "doubled" : stranger;
          Report best = rubric.best(requireNonNull(reports.get(submission)));
          rows.add(
              new Row(
                  id,
                  owner.map(Roster.Student::name).orElse(submission.name()),
                  submission.label(),
                  Optional.of(best),
                  note.isEmpty() ? best.leftOut() : note));
        });
    for (Roster.Student student : roster.students()) {
      if (!owners.containsValue(Optional.of(student))) {
        rows.add(new Row(student.id(), student.name(), "", Optional.empty(), "missing"));
      }
    }
  }

  public List<Row> rows() {
    return rows;
  }

  public double points(Row row) {
    return row.report().map(rubric::points).orElse(0.0);
  }

  /** Writes {@code gradebook.csv}, {@code junit.xml} and the {@code feedback} folder. */
  public void writeTo(Path folder) throws IOException {
    WholeFiles.write(folder.resolve("gradebook.csv"), toCsv());
    WholeFiles.write(folder.resolve("junit.xml"), JUnitXml.of(rows));
    Set<String> used = new HashSet<>();
    for (Row row : rows) {
      if (row.report().isPresent()) {
        WholeFiles.write(
            folder.resolve("feedback").resolve(feedbackName(row.id(), used)),
            rubric.feedback(row.report().get()));
      }
    }
    removeOldFeedback(folder.resolve("feedback"), used);
  }

  /** An earlier run's feedback would be handed out with the rest. Other files are not ours. */
  private static void removeOldFeedback(Path folder, Set<String> used) throws IOException {
    for (Path file : MoreFiles.listFiles(folder)) {
      boolean isOld =
          file.toString().endsWith(".txt")
              && !used.contains(MoreFiles.getNameWithoutExtension(file).toLowerCase(Locale.ROOT));
      if (isOld
          && Files.isRegularFile(file)
          && Decoding.toText(Files.readAllBytes(file)).startsWith("Score: ")) {
        Files.delete(file);
      }
    }
  }

  private static String feedbackName(String id, Set<String> used) {
    String safe = Ascii.truncate(id.replaceAll("[^\\p{L}\\p{N}_-]+", "_"), 60, "");
    String name = safe;
    // Some file systems do not tell upper case from lower.
    for (int copy = 2; !used.add(name.toLowerCase(Locale.ROOT)); copy++) {
      name = safe + "-" + copy;
    }
    return name + ".txt";
  }

  private String toCsv() throws IOException {
    List<String> header =
        new ArrayList<>(List.of("id", "name", "score", "max_score", "verdict", "note", "files"));
    header.addAll(rubric.judge().groups());
    List<List<String>> table = new ArrayList<>(List.of(header));
    for (Row row : rows) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  row.id(),
                  row.name(),
                  Rubric.format(points(row)),
                  Rubric.format(rubric.maxPoints()),
                  row.verdict(),
                  row.note(),
                  row.files()));
      row.report()
          .ifPresent(
              report ->
                  report.groups().forEach(group -> cells.add(Rubric.format(rubric.points(group)))));
      cells.addAll(Collections.nCopies(header.size() - cells.size(), ""));
      table.add(cells);
    }
    return Spreadsheet.toCsv(table);
  }
}
