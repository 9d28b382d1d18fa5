package org.tiltyard.runner.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a submission is kept from.
 *
 * @param isEnforced whether the operating system restricts the files that the submission may open
 * @param user the account to run under, if not ours; that needs root and Linux
 * @param allowed what the user lets submissions read, beside the language's runtime
 * @param secrets what stays unreadable even where it lies inside a runtime's folder
 */
public record Confinement(
    boolean isEnforced, Optional<String> user, List<Path> allowed, List<Path> secrets) {
  public static final Confinement NONE =
      new Confinement(false, Optional.empty(), List.of(), List.of());
  public static final Confinement USUAL =
      new Confinement(true, Optional.empty(), List.of(), List.of());

  /** Returns the same account, with no restriction by the operating system. */
  public Confinement unenforced() {
    return new Confinement(false, user, allowed, secrets);
  }
}
