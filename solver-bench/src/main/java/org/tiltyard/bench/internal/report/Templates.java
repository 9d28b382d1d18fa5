package org.tiltyard.bench.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * Fills the templates beside this class. Every value is escaped unless the template says otherwise.
 */
final class Templates {
  private Templates() {}

  static String render(String name, Map<String, ?> values) {
    try {
      return Mustache.compiler()
          .compile(
              Resources.toString(Resources.getResource(Templates.class, name + ".mustache"), UTF_8))
          .execute(values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
