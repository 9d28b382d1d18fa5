package org.tiltyard.runner.internal.language;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.api.ProblemKind;

/** How a submission becomes a program. */
public enum Language {
  JAVA("Java", "implements[\\w\\s.,<>]*\\b(?:" + solverInterfaces("|") + ")\\b", ".java"),
  PYTHON("Python", "def +(?:plan_?[rR]oute|plan_?[sS]ink|ball_?[pP]ositions)\\b", ".py", ".ipynb"),
  CPP("C++", "\"end_time\\b", ".cpp", ".cc", ".cxx"),
  JAVASCRIPT("JavaScript", "ballPosition *=", ".js", ".mjs", ".cjs");

  static final String LEETCODE_NAMES =
      "has_?[pP]ath|shortest_?[dD]istance|find_?[sS]hortest_?[wW]ay";

  /** The usual names of plain functions. */
  static final String FUNCTION_NAMES = "ball_?[pP]osition|" + LEETCODE_NAMES;

  /** The comments and literals of Java and C++. */
  private static final Pattern NOT_CODE =
      Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\])'");

  private final String title;
  private final Pattern solverMark;
  private final ImmutableList<String> extensions;

  Language(String title, String solverMark, String... extensions) {
    // A definition has a type or a keyword before the name, and a call seldom has.
    this.solverMark =
        Pattern.compile(solverMark + "|(?<!return)(?<=[\\w>\\]]) +(?:" + FUNCTION_NAMES + ") *\\(");
    this.title = title;
    this.extensions = ImmutableList.copyOf(extensions);
  }

  static String solverInterfaces(String separator) {
    return ProblemKind.all().stream()
        .map(kind -> kind.solverType().getSimpleName())
        .collect(joining(separator));
  }

  /** Returns none for a file that is no source. */
  public static Optional<Language> of(Path file) {
    String name = Ascii.toLowerCase(file.toString());
    return Stream.of(values())
        .filter(language -> language.extensions.stream().anyMatch(name::endsWith))
        .findFirst();
  }

  /** Returns Java or C++ with a space in place of each comment and each literal. */
  static String codeOf(String source) {
    return NOT_CODE.matcher(source).replaceAll(" ");
  }

  public String title() {
    return title;
  }

  /**
   * Returns whether a source has the usual marks of a solver. One without them may still hold one.
   */
  public boolean looksLikeSolver(String source) {
    return solverMark.matcher(source).find();
  }

  /** Returns those of the files that are sources in this language. */
  public List<Path> sourcesAmong(List<Path> files) {
    return files.stream().filter(file -> of(file).equals(Optional.of(this))).toList();
  }
}
