package org.tiltyard.runner.internal.language;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.io.MoreFiles;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;

/**
 * Chooses the Java files of a submission to compile. It leaves out second copies of a class.
 *
 * <p>If two files define one class, the file named after the class counts, and the feedback says
 * so.
 */
final class JavaSourceChoice {
  private JavaSourceChoice() {}

  /**
   * Of a Maven project only src/main counts. Its build is never run, since that could do anything.
   */
  static List<JavaSource> among(List<Path> all, JavaCompiler compiler, Consumer<String> notes)
      throws IOException {
    List<Path> main =
        all.stream()
            .filter(file -> file.toString().replace('\\', '/').contains("/src/main/java/"))
            .toList();
    Map<URI, JavaSource> sources = new LinkedHashMap<>();
    for (Path file : main.isEmpty() ? all : main) {
      sources.put(file.toUri(), new JavaSource(file));
    }
    if (sources.isEmpty()) {
      return List.of();
    }
    Set<URI> illegallyNamed = new HashSet<>();
    JavacTask task =
        (JavacTask)
            compiler.getTask(
                Writer.nullWriter(),
                null,
                error -> {
                  if (error.getCode().equals("compiler.err.bad.file.name")) {
                    illegallyNamed.add(error.getSource().toUri());
                  }
                },
                List.of("-proc:none"),
                null,
                sources.values());
    ListMultimap<String, JavaSource> byClass =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (CompilationUnitTree unit : task.parse()) {
      JavaSource source = requireNonNull(sources.get(unit.getSourceFile().toUri()));
      byClass.put(
          classOf(unit).orElse(source.file.toString()),
          illegallyNamed.contains(source.toUri()) ? source.underLegalName() : source);
    }
    return byClass.keySet().stream().map(name -> original(name, byClass.get(name), notes)).toList();
  }

  /** Returns the full name of the public class, or else of the first. */
  private static Optional<String> classOf(CompilationUnitTree unit) {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .max(Comparator.comparing(type -> type.getModifiers().getFlags().contains(Modifier.PUBLIC)))
        .map(type -> unit.getPackageName() + "." + type.getSimpleName());
  }

  /** The copy that its author could compile is the one under the class's name. */
  private static JavaSource original(
      String className, List<JavaSource> copies, Consumer<String> notes) {
    JavaSource kept =
        Collections.min(
            copies,
            Comparator.comparing(
                    (JavaSource copy) ->
                        !className.endsWith("." + MoreFiles.getNameWithoutExtension(copy.file)))
                .thenComparing(copy -> copy.file.getNameCount()));
    for (JavaSource copy : copies) {
      if (!copy.getCharContent(true)
          .lines()
          .toList()
          .equals(kept.getCharContent(true).lines().toList())) {
        notes.accept(
            copy.getName()
                + " was left out: it holds another version of the class in "
                + kept.getName());
      }
    }
    return kept;
  }
}
