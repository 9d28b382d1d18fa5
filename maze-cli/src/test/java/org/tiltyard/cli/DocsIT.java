package org.tiltyard.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each {@code console} block of the manual, and compares what it prints. A page's blocks run
 * in order in one folder. In the expected text, an ellipsis stands for anything. A command must end
 * with status 0, unless the page shows another with {@code echo $?}. Each link must lead to a file,
 * and to a heading if it names one.
 */
class DocsIT {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(console|java)\n(.*?)^```");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ (.*)\n((?:(?!\\$ ).*\n)*)(?:\\$ echo \\$\\?\n(\\d+)\n)?");
  private static final Pattern LINK =
      Pattern.compile("(?:]\\(|src=\")(?!https:)([^)#\"]*)(?:#([^)]+))?");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

  @TempDir Path folder;

  /** JUnit would warn of each link that it has to delete. */
  @AfterEach
  void removeLinks() throws IOException {
    Files.delete(folder.resolve("tiltyard"));
    Files.delete(folder.resolve("examples"));
  }

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"));
        Stream<Path> examples = Files.walk(ROOT.resolve("examples"))) {
      return Stream.concat(
          Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")),
          Stream.concat(docs, examples)
              .filter(file -> file.toString().endsWith(".md"))
              .sorted()
              .toList()
              .stream());
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void showsWhatTheCommandsReallyPrint(Path page) throws Exception {
    Files.createSymbolicLink(folder.resolve("tiltyard"), Installation.LAUNCHER);
    Files.createSymbolicLink(folder.resolve("examples"), Installation.HOME.resolve("examples"));
    for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
      if (block.group(1).equals("java")) {
        finishTheStarter(block.group(2));
      }
      for (Matcher shown = COMMAND.matcher(block.group(2)); shown.find(); ) {
        Run run = Installation.finish(Installation.command(folder, "sh", "-c", shown.group(1)));
        assertThat(run.status())
            .as("the status of %s, which said: %s", shown.group(1), run.err())
            .isEqualTo(shown.group(3) == null ? 0 : Integer.parseInt(shown.group(3)));
        assertThat(run.out())
            .as(shown.group(1))
            .matches(
                "(?s)"
                    + Splitter.onPattern("\u2026\n?")
                        .splitToStream(shown.group(2))
                        .map(Pattern::quote)
                        .collect(joining(".*")));
      }
    }
    for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(anchors(target)).as("the headings of %s", target).contains(link.group(2));
      }
    }
  }

  /** Returns the names that GitHub gives to a page's headings. */
  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(title -> title.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  /** The tutorial has the reader put its first Java block in place of the starter's last line. */
  private void finishTheStarter(String code) throws IOException {
    Path source = folder.resolve("my-solver/src/main/java/student/MySolver.java");
    if (Files.exists(source)) {
      Files.writeString(source, Files.readString(source).replace("return problem.start();", code));
    }
  }
}
