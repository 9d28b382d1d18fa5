package org.tiltyard.judge.internal;

import java.util.List;
import org.tiltyard.api.ProblemKind;

/** Judges the solvers of one problem on one seeded suite. It is safe to share between threads. */
public interface Referee {
  /** The group of an instructor's own cases. */
  String EXTRA = "extra";

  ProblemKind<?> problem();

  /** Returns the groups that run unless others are asked for, from the easiest on. */
  List<String> usualGroups();

  List<String> allGroups();

  /** Returns text that changes whenever a case or a limit of these groups does. */
  String fingerprint(List<String> groups);

  /** Runs the groups. */
  Report judge(Trial trial, List<String> groups);

  /** Returns whether all groups are marked from the same cases, so that none has private ones. */
  default boolean groupsShareCases() {
    return false;
  }

  /** Returns a referee that takes a solver's word where it does not promise the best answer. */
  default Referee allowingInexact() {
    return this;
  }
}
