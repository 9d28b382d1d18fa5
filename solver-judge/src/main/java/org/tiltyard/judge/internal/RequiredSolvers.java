package org.tiltyard.judge.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.process.SolverIdentity;

/**
 * An assignment may ask for several solvers by name. Its groups are then named as {@code
 * naive/examples} is.
 */
public final class RequiredSolvers {
  private static final char MARK = '/';

  private RequiredSolvers() {}

  public static String group(String solver, String group) {
    return solver + MARK + group;
  }

  /** Returns the group's name in the suite. */
  public static String suiteGroup(String group) {
    return group.substring(group.lastIndexOf(MARK) + 1);
  }

  /** Returns each required solver's groups of the suite, which is none if any solver will do. */
  static ListMultimap<String, String> in(List<String> groups) {
    ListMultimap<String, String> required =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (String group : groups) {
      if (group.indexOf(MARK) >= 0) {
        required.put(group.substring(0, group.lastIndexOf(MARK)), suiteGroup(group));
      }
    }
    checkArgument(
        required.isEmpty() || required.size() == groups.size(),
        "either every group names its solver, as in naive/examples, or none does");
    return required;
  }

  /**
   * Returns the solver that each required name means, in the order of those names. A name such as
   * {@code a_star.py}, {@code A*} or {@code MyAStar} counts as {@code astar} where no other solver
   * or name could be meant.
   */
  static Map<String, SolverIdentity> assign(Set<String> required, List<SolverIdentity> solvers) {
    List<BiPredicate<String, String>> matches =
        List.of(
            (name, own) -> Ascii.equalsIgnoreCase(own, name),
            (name, own) -> Ascii.equalsIgnoreCase(own, name + ".py"),
            (name, own) -> plain(own).equals(plain(name)),
            (name, own) ->
                plain(own).contains(plain(name))
                    && required.stream().filter(any -> plain(own).contains(plain(any))).count()
                        == 1);
    Map<String, SolverIdentity> assigned = new HashMap<>();
    for (BiPredicate<String, String> match : matches) {
      for (String name : required) {
        List<SolverIdentity> fitting =
            solvers.stream()
                .filter(
                    solver -> !assigned.containsValue(solver) && match.test(name, solver.ownName()))
                .toList();
        if (fitting.size() == 1 || (!fitting.isEmpty() && matches.indexOf(match) < 2)) {
          assigned.putIfAbsent(name, fitting.get(0));
        }
      }
    }
    return Maps.toMap(
        Sets.filter(required, assigned::containsKey), name -> requireNonNull(assigned.get(name)));
  }

  private static String plain(String name) {
    return Ascii.toLowerCase(name)
        .replaceFirst("\\.[a-z]+$", "")
        .replace("*", "star")
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }

  /** Returns whether the group is that required solver's, or anyone's. */
  static boolean appliesTo(String group, String required) {
    return group.indexOf(MARK) < 0
        || Ascii.equalsIgnoreCase(group.substring(0, group.lastIndexOf(MARK)), required);
  }

  /** Makes one report of each required solver's. A solver that has none is missing. */
  static Report merge(
      ListMultimap<String, String> required, Map<String, Report> reports, List<String> found) {
    List<GroupResult> groups = new ArrayList<>();
    List<String> explanation = new ArrayList<>();
    Optional<Report> firstWrong = Optional.empty();
    for (String solver : required.keySet()) {
      Report report = reports.get(solver);
      if (report == null) {
        String others = "The submission has only " + String.join(", ", found) + ".";
        Fault missing = new Fault(Fault.Kind.MISSING, solver);
        report = Report.withoutCases(solver, required.get(solver), missing, others);
      }
      report.groups().forEach(result -> groups.add(result.named(group(solver, result.name()))));
      if (!report.explanation().isEmpty()) {
        explanation.addAll(explanation.isEmpty() ? List.of() : List.of(""));
        explanation.add("About " + solver + ":");
        explanation.addAll(report.explanation());
      }
      if (firstWrong.isEmpty() && !report.counterexample().isEmpty()) {
        firstWrong = Optional.of(report);
      }
    }
    return new Report(
        String.join(" + ", found),
        groups,
        firstWrong.map(Report::counterexample).orElse(""),
        explanation,
        firstWrong.map(Report::mistake).orElse(""));
  }
}
