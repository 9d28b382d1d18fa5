package org.tiltyard.runner.internal.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.io.MoreFiles;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.MachineFault;

/** Compiles a submission and registers its solvers. No code of the submission's runs meanwhile. */
final class JavaCompilation {
  private static final int MAX_ERRORS = 5;

  private JavaCompilation() {}

  /** Returns false if the files are only tests. */
  static boolean compile(List<Path> files, Path classes, Consumer<String> notes)
      throws IOException, Fault {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new MachineFault("this Java has no compiler; run Tiltyard with a JDK");
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "-proc:none",
            "-g",
            "-nowarn",
            "-cp",
            ClassPaths.join(ClassPaths.api()),
            "-d",
            classes.toString());
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      List<JavaSource> sources = JavaSourceChoice.among(files, compiler, notes);
      if (sources.isEmpty()) {
        return false;
      }
      JavacTask task =
          (JavacTask)
              compiler.getTask(Writer.nullWriter(), manager, diagnostics, options, null, sources);
      Iterable<? extends CompilationUnitTree> units = task.parse();
      List<TypeElement> types = ElementFilter.typesIn(task.analyze());
      refuseErrors(diagnostics);
      register(task, types, classes);
      keepSources(units, classes.resolve(SolverSources.FOLDER));
      task.generate();
      refuseErrors(diagnostics);
      return true;
    } catch (IllegalStateException | StackOverflowError e) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD, "the compiler gave up: " + Throwables.getRootCause(e));
    }
  }

  /**
   * A class names its source only by package and file, so each text is kept under that name. Where
   * two files share the name, neither is kept.
   */
  private static void keepSources(Iterable<? extends CompilationUnitTree> units, Path folder)
      throws IOException {
    ListMultimap<Path, JavaFileObject> byName = ArrayListMultimap.create();
    for (CompilationUnitTree unit : units) {
      String packageFolder = Objects.toString(unit.getPackageName(), "").replace('.', '/');
      byName.put(
          folder.resolve(packageFolder).resolve(unit.getSourceFile().getName()),
          unit.getSourceFile());
    }
    for (Path copy : byName.keySet()) {
      if (byName.get(copy).size() == 1) {
        MoreFiles.createParentDirectories(copy);
        Files.write(copy, byName.get(copy).get(0).getCharContent(true).toString().getBytes(UTF_8));
      }
    }
  }

  private static void refuseErrors(DiagnosticCollector<JavaFileObject> diagnostics) throws Fault {
    String errors =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .limit(MAX_ERRORS)
            .map(Object::toString)
            .collect(joining("\n"));
    if (!errors.isEmpty()) {
      throw new Fault(Fault.Kind.DOES_NOT_BUILD, errors);
    }
  }

  private static void register(JavacTask task, List<TypeElement> types, Path classes)
      throws IOException, Fault {
    boolean found = false;
    for (ProblemKind<?> kind : ProblemKind.all()) {
      TypeMirror wanted = task.getElements().getTypeElement(kind.solverType().getName()).asType();
      List<TypeElement> solvers =
          types.stream()
              .flatMap(JavaCompilation::withNested)
              .filter(
                  type ->
                      type.getKind().isClass() && !type.getModifiers().contains(Modifier.ABSTRACT))
              .filter(type -> task.getTypes().isSubtype(type.asType(), wanted))
              .toList();
      // A helper may implement the interface too. If none can be made, loading says why.
      List<TypeElement> usable = solvers.stream().filter(JavaCompilation::canBeMade).toList();
      List<String> names =
          (usable.isEmpty() ? solvers : usable)
              .stream().map(type -> task.getElements().getBinaryName(type).toString()).toList();
      Files.write(
          Files.createDirectories(classes.resolve("META-INF/services"))
              .resolve(kind.solverType().getName()),
          names);
      found |= !names.isEmpty();
    }
    if (!found) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD,
          "no class implements "
              + ProblemKind.all().stream()
                  .map(kind -> kind.solverType().getName())
                  .collect(joining(" or ")));
    }
  }

  private static boolean canBeMade(TypeElement type) {
    return type.getModifiers().contains(Modifier.PUBLIC)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(
                made ->
                    made.getParameters().isEmpty()
                        && made.getModifiers().contains(Modifier.PUBLIC));
  }

  /** A nested class counts only if it could be meant as a solver of its own. */
  private static Stream<TypeElement> withNested(TypeElement type) {
    Predicate<Element> standsAlone =
        nested -> nested.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
    return Stream.concat(
        Stream.of(type),
        ElementFilter.typesIn(type.getEnclosedElements()).stream().filter(standsAlone));
  }
}
