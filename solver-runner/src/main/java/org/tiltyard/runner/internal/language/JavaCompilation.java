package org.tiltyard.runner.internal.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Throwables;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import com.google.common.io.MoreFiles;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  private final JavaCompiler compiler;
  private final StandardJavaFileManager manager;
  private final Path classes;
  private final List<String> options;

  /** One run of the compiler, up to where it would write classes. */
  private record Analysis(
      JavacTask task,
      List<JavaSource> sources,
      List<CompilationUnitTree> units,
      List<TypeElement> types,
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> errors() {
      return diagnostics.getDiagnostics().stream()
          .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
          .toList();
    }

    List<JavaSource> broken() {
      Set<URI> named =
          errors().stream()
              .map(Diagnostic::getSource)
              .filter(Objects::nonNull)
              .map(JavaFileObject::toUri)
              .collect(toSet());
      return sources.stream().filter(source -> named.contains(source.toUri())).toList();
    }

    JavaFileObject fileOf(TypeElement type) {
      return Trees.instance(task).getPath(type).getCompilationUnit().getSourceFile();
    }

    List<TypeElement> typesIn(List<JavaSource> files) {
      List<URI> wanted = Lists.transform(files, JavaSource::toUri);
      return types.stream().filter(type -> wanted.contains(fileOf(type).toUri())).toList();
    }

    void refuseErrors() throws Fault {
      if (!errors().isEmpty()) {
        throw new Fault(
            Fault.Kind.DOES_NOT_BUILD,
            JavaSource.asWritten(
                errors().stream().limit(MAX_ERRORS).map(Object::toString).collect(joining("\n"))));
      }
    }
  }

  private JavaCompilation(
      JavaCompiler compiler, StandardJavaFileManager manager, Path classes, int release) {
    this.compiler = compiler;
    this.manager = manager;
    this.classes = classes;
    options =
        Lists.newArrayList(
            "-proc:none",
            "-g",
            "-nowarn",
            "-cp",
            ClassPaths.join(ClassPaths.api()),
            "-d",
            classes.toString());
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
  }

  /** Compiles for that release of Java. */
  static void compile(
      List<Path> files, List<Path> helpers, Path classes, int release, Consumer<String> notes)
      throws IOException, Fault {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new MachineFault("this Java has no compiler; run Tiltyard with a JDK");
    }
    if (release > Runtime.version().feature()) {
      throw new MachineFault(
          "the assignment is for Java "
              + release
              + ", and this JDK is "
              + Runtime.version().feature()
              + "; run Tiltyard with a newer one");
    }
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      List<JavaSource> sources = JavaSourceChoice.among(files, compiler, notes);
      new JavaCompilation(compiler, manager, classes, release)
          .build(sources, JavaSourceChoice.among(helpers, compiler, notes), notes);
    } catch (IllegalStateException | StackOverflowError e) {
      throw new Fault(
          Fault.Kind.DOES_NOT_BUILD, "the compiler gave up: " + Throwables.getRootCause(e));
    }
  }

  private void build(List<JavaSource> own, List<JavaSource> helpers, Consumer<String> notes)
      throws IOException, Fault {
    List<JavaSource> sources = ImmutableList.copyOf(Iterables.concat(own, helpers));
    Analysis whole = withoutMissingImports(analyseWithImports(sources));
    Analysis built = whole;
    // A file that does not compile costs nothing, unless it may be a solver or one needs it.
    while (!built.errors().isEmpty()) {
      List<JavaSource> broken = built.broken();
      if (broken.isEmpty()
          || broken.size() == built.sources.size()
          || broken.stream()
              .anyMatch(source -> Language.JAVA.looksLikeSolver(source.getCharContent(true)))) {
        whole.refuseErrors();
      }
      built =
          analyseWithImports(
              built.sources.stream().filter(source -> !broken.contains(source)).toList());
    }
    List<TypeElement> types = built.typesIn(own);
    ListMultimap<ProblemKind<?>, String> solvers = solversIn(built.task, types);
    Map<String, String> files = filesOfClasses(built, types);
    keepSources(built.units, classes.resolve(SolverSources.FOLDER));
    built.task.generate();
    built.refuseErrors();
    if (solvers.isEmpty()) {
      List<JavaFunctions.Adapter> adapters =
          JavaFunctions.among(files, classes, whole.errors().isEmpty());
      if (adapters.isEmpty()) {
        whole.refuseErrors();
      }
      Analysis adapted = analyse(Lists.transform(adapters, JavaFunctions.Adapter::source));
      adapted.task.generate();
      adapted.refuseErrors();
      adapters.forEach(adapter -> solvers.put(adapter.problem(), adapter.className()));
    }
    for (ProblemKind<?> kind : ProblemKind.all()) {
      Files.write(
          Files.createDirectories(classes.resolve("META-INF/services"))
              .resolve(kind.solverType().getName()),
          solvers.get(kind));
    }
    List<Path> kept = Lists.transform(built.sources, source -> source.file);
    sources.stream()
        .filter(source -> !kept.contains(source.file))
        .forEach(
            source ->
                notes.accept(
                    source.getName()
                        + " was left out: it does not compile, and the solver does not use it"));
  }

  /** An import of a library that is not here costs nothing, if the code compiles without it. */
  private Analysis withoutMissingImports(Analysis analysis) throws IOException {
    List<JavaSource> pruned = analysis.sources;
    for (Diagnostic<? extends JavaFileObject> error : analysis.errors()) {
      pruned = pruned.stream().map(source -> source.withoutImportOf(error)).toList();
    }
    Analysis again = pruned.equals(analysis.sources) ? analysis : analyseWithImports(pruned);
    return again.errors().isEmpty() ? again : analysis;
  }

  /** Only a file that fails gets the usual imports, since they could clash with a file's own. */
  private Analysis analyseWithImports(List<JavaSource> sources) throws IOException {
    Analysis analysis = analyse(sources);
    // The compiler may stop at one file's imports before it reaches the faults of the next.
    while (analysis.broken().stream().anyMatch(source -> !source.hasUsualImports())) {
      List<JavaSource> broken = analysis.broken();
      analysis =
          analyse(
              analysis.sources.stream()
                  .map(
                      source ->
                          broken.contains(source) && !source.hasUsualImports()
                              ? source.withUsualImports()
                              : source)
                  .toList());
    }
    return analysis;
  }

  private Analysis analyse(List<JavaSource> sources) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            compiler.getTask(Writer.nullWriter(), manager, diagnostics, options, null, sources);
    List<CompilationUnitTree> units = ImmutableList.copyOf(task.parse());
    return new Analysis(task, sources, units, ElementFilter.typesIn(task.analyze()), diagnostics);
  }

  /** Returns the file of each class, nested ones included. */
  private static Map<String, String> filesOfClasses(Analysis built, List<TypeElement> types) {
    Map<String, String> files = new LinkedHashMap<>();
    for (TypeElement outer : types) {
      String file = built.fileOf(outer).getName();
      Traverser.<TypeElement>forTree(type -> ElementFilter.typesIn(type.getEnclosedElements()))
          .breadthFirst(outer)
          .forEach(
              type -> files.put(built.task.getElements().getBinaryName(type).toString(), file));
    }
    return files;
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
          folder
              .resolve(packageFolder)
              .resolve(Path.of(unit.getSourceFile().toUri()).getFileName()),
          unit.getSourceFile());
    }
    for (Path copy : byName.keySet()) {
      if (byName.get(copy).size() == 1) {
        MoreFiles.createParentDirectories(copy);
        Files.write(
            copy,
            JavaSource.asWritten(byName.get(copy).get(0).getCharContent(true).toString())
                .getBytes(UTF_8));
      }
    }
  }

  private static ListMultimap<ProblemKind<?>, String> solversIn(
      JavacTask task, List<TypeElement> types) {
    ListMultimap<ProblemKind<?>, String> found = ArrayListMultimap.create();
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
      (usable.isEmpty() ? solvers : usable)
          .forEach(type -> found.put(kind, task.getElements().getBinaryName(type).toString()));
    }
    return found;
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
