package org.tiltyard.judge.internal.grading;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.judge.internal.roster.Submission;

/**
 * An adjustment, and what it was about. Every id has one, if only {@link Adjustment#NONE}.
 *
 * @param basis as the last run found it
 * @param changes what has changed in the basis since the instructor last decided
 * @param isConfirmed whether the instructor has confirmed what a run listed on this basis
 */
public record Decision(
    Adjustment adjustment, Basis basis, List<String> changes, boolean isConfirmed) {
  /** The hashes of a student's work, the site's mark, and the points for full marks. */
  public record Basis(String work, String siteMark, String total) {
    public static String workOf(List<Entry> entries, Function<Submission, String> hashes) {
      return entries.stream()
          .flatMap(entry -> entry.submission().stream())
          .map(hashes)
          .sorted()
          .collect(joining());
    }

    private List<String> changesTo(Basis now, boolean markIsOurs) {
      List<String> changes = new ArrayList<>();
      if (!now.work.equals(work)) {
        changes.add(work.isEmpty() ? "work was handed in" : "the work changed");
      }
      if (!now.siteMark.equals(siteMark) && !markIsOurs) {
        changes.add(
            "the site's mark "
                + (now.siteMark.isEmpty() ? "was removed" : "became " + now.siteMark));
      }
      if (!now.total.equals(total)) {
        changes.add("the total went from " + total + " to " + now.total);
      }
      return changes;
    }
  }

  public static Decision first(Adjustment row, Basis basis) {
    return new Decision(row, basis, List.of(), false);
  }

  /**
   * Returns the decision in the next run. New points are a new decision. A new comment, like {@code
   * --confirm}, approves only what the last run listed, so a repeated command approves nothing new.
   */
  public Decision next(Adjustment row, Basis now, boolean markIsOurs, boolean confirms) {
    List<String> unseen = basis.changesTo(now, markIsOurs);
    boolean isEdited = !row.equals(adjustment) && !row.equals(Adjustment.NONE);
    boolean approves = unseen.isEmpty() && (confirms || isEdited);
    boolean holds =
        !approves
            && !row.equals(Adjustment.NONE)
            && row.inWords().equals(adjustment.inWords())
            && !adjustment.equals(Adjustment.NONE);
    return new Decision(
        row,
        now,
        holds ? Stream.concat(changes.stream(), unseen.stream()).distinct().toList() : List.of(),
        approves || (isConfirmed && unseen.isEmpty()));
  }
}
