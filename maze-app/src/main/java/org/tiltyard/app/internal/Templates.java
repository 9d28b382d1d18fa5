package org.tiltyard.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * Fills the templates beside a class. Every value is escaped unless the template says otherwise.
 */
public final class Templates {
  private Templates() {}

  public static String render(Class<?> owner, String name, Map<String, ?> values) {
    try {
      return Mustache.compiler()
          .withLoader(part -> new StringReader(read(owner, part)))
          .compile(read(owner, name))
          .execute(values);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Class<?> owner, String name) throws IOException {
    return Resources.toString(Resources.getResource(owner, name + ".mustache"), UTF_8);
  }
}
