package org.tiltyard.judge.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.io.internal.print.TextTable;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Verdict;

/**
 * The judgement of one solver.
 *
 * @param counterexample a problem that it gets wrong, as JSON, or empty
 * @param explanation that problem in words and as a picture; or why no case could be run
 * @param mistake the well-known one that it seems to make, or empty
 * @param notes what a person should know of how the submission was read
 * @param runtime such as "Python 3.12.1", on which a count of operations depends; or empty
 */
public record Report(
    String solver,
    List<GroupResult> groups,
    String counterexample,
    List<String> explanation,
    String mistake,
    List<String> notes,
    String runtime) {
  private static final Pattern DENIED =
      Pattern.compile("Permission denied|Operation not permitted|AccessDeniedException|EACCES");

  public Report(
      String solver,
      List<GroupResult> groups,
      String counterexample,
      List<String> explanation,
      String mistake) {
    this(solver, groups, counterexample, explanation, mistake, List.of(), "");
  }

  /** Returns the report of a solver that did not get as far as a case. */
  static Report withoutCases(String solver, List<String> groups, Fault fault, String printed) {
    // A solver that is missing did not fail to compile, so each group names the cause.
    boolean isMissing = fault.kind() == Fault.Kind.MISSING;
    String detail = isMissing ? fault.explanation() : "";
    String text = isMissing ? printed : fault.explanation() + "\n" + printed;
    List<GroupResult> results =
        groups.stream().map(group -> GroupResult.of(group, fault.verdict(), 0, 0, detail)).toList();
    return new Report(solver, results, "", text.strip().lines().toList(), "");
  }

  public Report withNotes(List<String> newNotes, String newRuntime) {
    return new Report(solver, groups, counterexample, explanation, mistake, newNotes, newRuntime);
  }

  public Report withGroups(List<GroupResult> newGroups) {
    return new Report(solver, newGroups, counterexample, explanation, mistake, notes, runtime);
  }

  public GroupResult group(String name) {
    return groups.stream().filter(group -> group.name().equals(name)).findFirst().orElseThrow();
  }

  /** Returns its groups, with a later result in place of each one that was run again. */
  public List<GroupResult> groupsUpdatedBy(Report later) {
    Map<String, GroupResult> again = Maps.uniqueIndex(later.groups, GroupResult::name);
    return groups.stream().map(group -> again.getOrDefault(group.name(), group)).toList();
  }

  /** Returns whether the operating system refused the solver something in a case that it failed. */
  public boolean showsDeniedAccess() {
    return Stream.concat(
            explanation.stream(),
            groups.stream().flatMap(group -> Stream.of(group.detail(), group.printed())))
        .anyMatch(DENIED.asPredicate());
  }

  /** Returns the processor time of all its groups. */
  public double seconds() {
    return groups.stream().mapToDouble(GroupResult::seconds).sum();
  }

  /** Returns the first group that failed. One that was not attempted counts only if none was. */
  public Optional<GroupResult> firstFailure() {
    boolean attemptsAny = groups.stream().anyMatch(group -> group.verdict() != Verdict.NA);
    return groups.stream()
        .filter(
            group ->
                group.verdict() != Verdict.AC && !(attemptsAny && group.verdict() == Verdict.NA))
        .findFirst();
  }

  public Verdict verdict() {
    return firstFailure().map(GroupResult::verdict).orElse(Verdict.AC);
  }

  /** Says how many groups and cases were not attempted, or nothing if all were. */
  public String leftOut() {
    long count = groups.stream().filter(group -> group.verdict() == Verdict.NA).count();
    int declined =
        groups.stream()
            .filter(group -> group.verdict() != Verdict.NA)
            .mapToInt(GroupResult::declined)
            .sum();
    return Stream.of(
            count == 0 ? "" : Figures.counted(count, "group") + " not attempted",
            declined == 0 ? "" : Figures.counted(declined, "case") + " declined")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  public boolean hasTimeOut() {
    return groups.stream().anyMatch(GroupResult::timedOut);
  }

  /**
   * A solver that is missing did not fail to compile, so its cause stands in place of those words.
   */
  public String verdictInWords() {
    return firstFailure().map(GroupResult::verdictInWords).orElse(verdict().spelledOut());
  }

  /** Returns the report for its author to read. */
  public List<String> toText() {
    List<String> lines =
        new ArrayList<>(
            List.of(
                Printable.line(solver)
                    + ": "
                    + verdictInWords()
                    + (leftOut().isEmpty() ? "" : ", " + leftOut())));
    if (groups.stream().anyMatch(group -> group.cases() > 0)) {
      TextTable table = new TextTable("<<><");
      for (GroupResult group : groups) {
        String summary = Ascii.truncate(group.detail().lines().findFirst().orElse(""), 110, "...");
        table.addRow(
            "  " + group.name(),
            group.verdict().name(),
            group.cases() == 0 ? "" : group.passed() + "/" + group.cases(),
            summary);
      }
      lines.addAll(table.lines());
    }
    groups.stream()
        .filter(group -> group.detail().contains("\n"))
        .findFirst()
        .ifPresent(group -> addSection(lines, "In " + group.name() + ", " + group.detail()));
    if (!explanation.isEmpty()) {
      addSection(lines, String.join("\n", explanation));
    }
    groups.stream()
        .filter(group -> !group.printed().isEmpty())
        .findFirst()
        .ifPresent(
            group ->
                addSection(
                    lines,
                    "It printed, in its first failed case of "
                        + group.name()
                        + ":\n"
                        + group.printed().indent(2)));
    notes.forEach(note -> addSection(lines, "Note: " + Printable.line(note)));
    return lines;
  }

  private static void addSection(List<String> lines, String text) {
    lines.add("");
    text.lines().forEach(lines::add);
  }
}
