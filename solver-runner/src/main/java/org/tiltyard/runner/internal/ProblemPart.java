package org.tiltyard.runner.internal;

import java.util.ServiceLoader;
import org.tiltyard.api.ProblemKind;

/**
 * One problem's share in a layer, such as its referee. Each is named in a services file, so a new
 * problem adds classes and edits none.
 */
public interface ProblemPart {
  ProblemKind<?> problem();

  /** Returns a new instance of that problem's part. */
  static <T extends ProblemPart> T of(Class<T> layer, ProblemKind<?> problem) {
    for (T part : ServiceLoader.load(layer, layer.getClassLoader())) {
      if (part.problem() == problem) {
        return part;
      }
    }
    throw new IllegalStateException("no " + layer.getName() + " is registered for " + problem);
  }
}
