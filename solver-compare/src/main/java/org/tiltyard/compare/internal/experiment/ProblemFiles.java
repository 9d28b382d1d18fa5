package org.tiltyard.compare.internal.experiment;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.tiltyard.bench.internal.workload.WorkloadFile;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.io.InputException;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.model.InvalidProblemException;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;

/**
 * The user's own files as workloads. If one size grows from file to file, they are a series along
 * that size, as the points of a sweep are.
 *
 * @param workloads one for each file that could be read, the smallest first
 * @param unread for each other file, its name and what is wrong with it
 * @param notes what the readers inferred or passed over, once for all the files that share it
 */
public record ProblemFiles(List<Workload> workloads, List<String> unread, List<String> notes) {
  private static final int MAX_FILES = 1000;

  /** Files grow if the largest has this many times the size of the smallest. */
  private static final double LEAST_GROWTH = 1.5;

  /** The end of a reader's message, from the first clause that suggests an option. */
  private static final Pattern ADVICE = Pattern.compile(";[^;]* --[a-z].*", Pattern.DOTALL);

  /** Stands for a file's name in a note, which holds no control character of its own. */
  private static final String FILE_MARK = "\0";

  /** A file, what is in it, and its reader's notes. */
  private record Sized(Path file, WorkloadCatalog.Contents contents, List<String> notes) {
    /** Returns the mean over the problems that are counted. */
    double size(String name) {
      return contents.sizes().stream()
          .limit(Workload.COUNTED_PROBLEMS)
          .mapToDouble(sizes -> sizes.getOrDefault(name, 0L))
          .average()
          .orElse(0);
    }
  }

  /** Takes files, folders and patterns such as {@code ice/*.txt}, and refuses them if all fail. */
  static ProblemFiles read(WorkloadCatalog catalog, List<Path> paths) {
    List<Sized> files = new ArrayList<>();
    List<String> unread = new ArrayList<>();
    for (Path file : filesAt(paths)) {
      List<String> notes = new ArrayList<>();
      try (TextInput input = WorkloadFile.open(file, notes::add)) {
        WorkloadCatalog.Contents contents = catalog.contentsOf(input);
        if (contents.sizes().isEmpty()) {
          unread.add(file + ": it holds no problem");
        } else {
          files.add(new Sized(file, contents, notes));
        }
      } catch (InvalidProblemException e) {
        unread.add(withoutOptions(file, file + ": " + e.getMessage()));
      } catch (InputException e) {
        unread.add(withoutOptions(file, String.valueOf(e.getMessage())));
      }
    }
    if (files.isEmpty() && !paths.isEmpty()) {
      List<String> others = problemsIn(paths);
      throw new InvalidProblemException(
          "no file holds a problem for "
              + catalog.kind()
              + (others.isEmpty() ? "" : "; add --problem " + String.join(" or ", others))
              + "\n"
              + String.join("\n", Iterables.limit(unread, 3)));
    }
    return new ProblemFiles(
        files.isEmpty() ? List.of() : inOrder(catalog, files), unread, notesOf(files));
  }

  /** A course's files share one legend, which is worth saying once. */
  private static List<String> notesOf(List<Sized> files) {
    Map<String, List<Path>> filesByNote = new LinkedHashMap<>();
    for (Sized sized : files) {
      for (String note : sized.notes) {
        filesByNote
            .computeIfAbsent(
                note.replaceFirst("(?<=: )" + Pattern.quote(sized.file.toString()), FILE_MARK),
                any -> new ArrayList<>())
            .add(sized.file);
      }
    }
    List<String> notes = new ArrayList<>();
    filesByNote.forEach(
        (note, all) -> {
          String others =
              all.size() == 1 ? "" : " and " + Figures.counted(all.size() - 1, "more file");
          notes.add(note.replace(FILE_MARK, Printable.line(all.get(0) + others)));
        });
    return notes;
  }

  /** Reads a file again, whose notes have been given. */
  static <P> Iterable<Question<?, ?>> questionsIn(Path file, ProblemType<P, ?> type) {
    try (TextInput input = openSilently(file)) {
      return Iterables.transform(type.read(input), type::question);
    }
  }

  /** The readers suggest options of solve, plan and convert, which would be refused here. */
  private static String withoutOptions(Path file, String message) {
    Matcher advice = ADVICE.matcher(message);
    if (!advice.find(message.startsWith(file.toString()) ? file.toString().length() : 0)) {
      return message;
    }
    boolean isOfSymbols = advice.group().matches("(?s).* --(wall|open|format|\\w+-mark)\\b.*");
    return message.substring(0, advice.start())
        + (isOfSymbols ? "; tiltyard convert has options to read it, and writes JSON" : "");
  }

  /** Returns the names of the problems whose catalogs can read one of the files at those paths. */
  public static List<String> problemsIn(List<Path> paths) {
    Collection<Path> files = filesAt(paths);
    return Streams.stream(
            ServiceLoader.load(WorkloadCatalog.class, WorkloadCatalog.class.getClassLoader()))
        .filter(catalog -> files.stream().anyMatch(file -> isOf(catalog, file)))
        .map(catalog -> catalog.kind().name())
        .toList();
  }

  private static boolean isOf(WorkloadCatalog catalog, Path file) {
    try (TextInput input = openSilently(file)) {
      return !catalog.contentsOf(input).sizes().isEmpty();
    } catch (InvalidProblemException | InputException e) {
      return false;
    }
  }

  private static TextInput openSilently(Path file) {
    return TextInput.open(file).reportingTo(note -> {});
  }

  private static Collection<Path> filesAt(List<Path> paths) {
    Map<Path, Path> files = new LinkedHashMap<>();
    paths.stream()
        .flatMap(path -> filesAt(path).stream())
        .forEach(file -> files.putIfAbsent(file.toAbsolutePath().normalize(), file));
    if (files.size() > MAX_FILES) {
      throw new InvalidProblemException(
          "there are " + files.size() + " files to measure; the limit is " + MAX_FILES);
    }
    return files.values();
  }

  /** A path that gives no files stands for itself, so that reading it names the cause. */
  private static List<Path> filesAt(Path path) {
    boolean isFolder = Files.isDirectory(path);
    if (!isFolder && Files.exists(path)) {
      return List.of(path);
    }
    try (DirectoryStream<Path> entries =
        isFolder
            ? Files.newDirectoryStream(path)
            : Files.newDirectoryStream(path.resolveSibling(""), "" + path.getFileName())) {
      List<Path> shown =
          Streams.stream(entries)
              .filter(entry -> !entry.toFile().getName().startsWith("."))
              .sorted()
              .toList();
      return shown.isEmpty() ? List.of(path) : shown;
    } catch (IOException | PatternSyntaxException e) {
      return List.of(path);
    }
  }

  private static List<Workload> inOrder(WorkloadCatalog catalog, List<Sized> files) {
    Set<String> names = files.get(0).contents.sizes().get(0).keySet();
    double most = names.stream().mapToDouble(name -> growth(files, name)).max().orElse(1);
    // A later size often just follows an earlier one, as the end time follows the events.
    Optional<String> axis =
        names.stream()
            .filter(name -> growth(files, name) >= Math.max(LEAST_GROWTH, Math.sqrt(most)))
            .findFirst();
    String order = axis.or(() -> names.stream().findFirst()).orElse("");
    String alsoGrowing =
        names.stream()
            .filter(name -> !name.equals(order) && growth(files, name) >= LEAST_GROWTH)
            .collect(joining(" and "));
    return files.stream()
        .sorted(Comparator.comparingDouble(file -> file.size(order)))
        .map(
            file ->
                new Workload(
                    WorkloadFile.nameOf(file.file),
                    file.file.toString(),
                    describe(file.contents),
                    Results.OWN_FILES
                        + (alsoGrowing.isEmpty() ? "" : ", which also differ in " + alsoGrowing),
                    // A logarithmic axis has no place for a file without events.
                    file.size(order) < 1 ? "" : axis.orElse(""),
                    file.size(order),
                    true,
                    catalog.methodsForFiles()))
        .toList();
  }

  /** Returns the largest size over the smallest. */
  private static double growth(List<Sized> files, String name) {
    DoubleSummaryStatistics sizes =
        files.stream()
            .mapToDouble(file -> file.size(name))
            .filter(size -> size >= 1)
            .summaryStatistics();
    return sizes.getCount() == 0 ? 1 : sizes.getMax() / sizes.getMin();
  }

  private static String describe(WorkloadCatalog.Contents contents) {
    int count = contents.sizes().size();
    return (count == 1 ? "" : count + " problems, up to ")
        + WorkloadCatalog.largestOf(contents.sizes())
        + contents.rules().stream().map(rules -> "; " + rules).collect(joining());
  }
}
