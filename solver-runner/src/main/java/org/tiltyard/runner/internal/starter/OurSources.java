package org.tiltyard.runner.internal.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.language.Language;

/** Recognises the starters and the example solvers in a submission. */
public final class OurSources {
  /**
   * Comments, texts, imports, spaces and the class's name change without any work on the solver.
   */
  private static final Pattern INCIDENTAL =
      Pattern.compile(
          "(?m)\"\"\"(?s:.*?)\"\"\"|\"[^\"\\n"
              + "]*+\"|/\\*(?s:.*?)\\*/|(?://|#).*|^(?:package|import) .*|\\bclass"
              + " \\w+|@Override|\\s");

  private static final Set<String> STARTERS =
      ProblemKind.all().stream()
          .flatMap(
              problem ->
                  Stream.of(Language.values())
                      .flatMap(language -> Starter.templateOf(problem, language).stream()))
          .map(OurSources::essenceOf)
          .collect(ImmutableSet.toImmutableSet());

  private static final Map<String, String> EXAMPLES =
      Maps.uniqueIndex(
          List.of("EachEvent.java", "EachSecond.java", "each_event.py"),
          name -> essenceOf(Resources.getResource("META-INF/examples/" + name)));

  private OurSources() {}

  public static boolean isStarter(String source) {
    return STARTERS.contains(essenceOf(source));
  }

  /** Returns the name of the example that the source is, if it is one. */
  public static Optional<String> exampleIn(String source) {
    return Optional.ofNullable(EXAMPLES.get(essenceOf(source)));
  }

  private static String essenceOf(URL resource) {
    try {
      return essenceOf(Resources.toString(resource, UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String essenceOf(String source) {
    return INCIDENTAL.matcher(source).replaceAll("");
  }
}
