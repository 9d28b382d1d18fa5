package org.tiltyard.api.internal;

import com.google.common.collect.Sets;
import java.util.Set;

/** Gives each solver of one problem the name that it has in every command. */
public final class SolverNames {
  /**
   * No solver may have these names, which stand for all solvers and for the optimum's row in a
   * report.
   */
  private final Set<String> taken = Sets.newHashSet("all", "best possible");

  /** Returns the solver's own name or, if that is taken, {@code file:name}. */
  public String claim(String ownName, String file) {
    String name = ownName;
    for (int attempt = 1; !taken.add(name); attempt++) {
      name = file + ":" + ownName + (attempt > 1 ? "#" + attempt : "");
    }
    return name;
  }
}
