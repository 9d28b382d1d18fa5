package org.tiltyard.api.internal;

import com.google.common.collect.Sets;
import java.util.Set;

/** Gives each solver of one problem the name that it has in every command. */
public final class SolverNames {
  /** These stand for every solver, and for the optimum's row in a report. */
  private final Set<String> taken = Sets.newHashSet("all", "best possible");

  /** Returns the solver's own name or, if that is taken, the name after that of its file. */
  public String claim(String ownName, String file) {
    String name = ownName;
    for (int attempt = 1; !taken.add(name); attempt++) {
      name = file + ":" + ownName + (attempt > 1 ? "#" + attempt : "");
    }
    return name;
  }
}
