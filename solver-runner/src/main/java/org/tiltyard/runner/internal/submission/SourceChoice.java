package org.tiltyard.runner.internal.submission;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tiltyard.io.internal.text.Decoding;
import org.tiltyard.runner.internal.language.JavaPrograms;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.starter.OurSources;

/**
 * Which of a submission's source files are meant.
 *
 * <p>A submission is in one language: the first of Java, Python, C++ and JavaScript in which a file
 * looks like a solver. Tests, hidden folders and Python environments are left out, and so is an
 * untouched starter beside other sources. A file that a download renamed gets its name back.
 *
 * @param language none if the submission has no sources
 * @param files the sources to build
 * @param notes what was left out, and what is ours and not the author's
 * @param isOnlyAStarter whether it holds an untouched starter, and no other work
 */
public record SourceChoice(
    Optional<Language> language, List<Path> files, List<String> notes, boolean isOnlyAStarter) {
  /** A note ends so if the choice was in doubt. */
  public static final String DOUBT = "; it holds a solver too";

  static final String EXAMPLE = " is only a copy of Tiltyard's example ";

  /**
   * The names of documents, of build files, and of all else that a starter's folder comes to hold.
   */
  private static final Pattern NO_WORK =
      Pattern.compile(
          "(?i).*\\.(?:md|txt|pdf|docx?|xml|iml|json)|makefile|maze-.*\\.jar|org\\.tiltyard\\..*");

  public static SourceChoice of(Sources sources) throws IOException {
    List<Path> work = new ArrayList<>(sources.files());
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Language language : Language.values()) {
      for (Path file : language.sourcesAmong(sources.files())) {
        String text = Decoding.toText(Files.readAllBytes(file));
        if (language == Language.JAVA && JavaPrograms.isTestOrInfo(file, text)) {
          work.remove(file);
        } else {
          texts.put(file, text);
        }
      }
    }
    List<String> notes = new ArrayList<>();
    List<Path> starters = List.copyOf(Maps.filterValues(texts, OurSources::isStarter).keySet());
    // An assignment's own commands may build a language that we do not know.
    work.removeIf(file -> NO_WORK.matcher(String.valueOf(file.getFileName())).matches());
    boolean isOnlyAStarter = !starters.isEmpty() && starters.containsAll(work);
    if (starters.size() < texts.size()) {
      starters.forEach(
          file -> notes.add(file.getFileName() + " was left out: it is the untouched starter"));
      texts.keySet().removeAll(starters);
    }
    texts.forEach(
        (file, text) ->
            OurSources.exampleIn(text)
                .ifPresent(example -> notes.add(file.getFileName() + EXAMPLE + example)));

    List<Path> all = List.copyOf(texts.keySet());
    if (all.isEmpty()) {
      return new SourceChoice(Optional.empty(), all, notes, isOnlyAStarter);
    }
    List<Path> solvers =
        all.stream()
            .filter(file -> languageOf(file).looksLikeSolver(requireNonNull(texts.get(file))))
            .toList();
    // The texts were read in the order of the languages.
    Language language = languageOf((solvers.isEmpty() ? all : solvers).get(0));
    for (Path file : all) {
      if (languageOf(file) != language) {
        notes.add(
            file.getFileName()
                + " was left out: the submission was taken to be in "
                + language.title()
                + (solvers.contains(file) ? DOUBT : ""));
      }
    }
    List<Path> files = language.sourcesAmong(all);
    return new SourceChoice(
        Optional.of(language),
        switch (language) {
          case JAVA, PYTHON -> files;
          case CPP -> withoutCopies(files, notes);
          case JAVASCRIPT -> List.of(likeliest(withoutCopies(files, notes), solvers, notes));
        },
        notes,
        isOnlyAStarter);
  }

  private static Language languageOf(Path source) {
    return Language.of(source).orElseThrow();
  }

  /** Of several scripts with a solver, only the first is judged. */
  private static Path likeliest(List<Path> scripts, List<Path> solvers, List<String> notes) {
    List<Path> marked = scripts.stream().filter(solvers::contains).toList();
    marked.stream()
        .skip(1)
        .forEach(other -> notes.add(other.getFileName() + " was left out" + DOUBT));
    return (marked.isEmpty() ? scripts : marked).get(0);
  }

  private static List<Path> withoutCopies(List<Path> files, List<String> notes) {
    List<Path> kept = new ArrayList<>();
    for (Path file : files) {
      Path original =
          file.resolveSibling(DownloadName.withoutCopyMark(String.valueOf(file.getFileName())));
      if (original.equals(file) || !files.contains(original)) {
        kept.add(file);
      } else {
        notes.add(
            file.getFileName()
                + " was left out: it is another version of "
                + original.getFileName());
      }
    }
    return kept;
  }
}
