package org.tiltyard.api;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.stream.Collectors;

/** Puts into words why a plug-in did not load, and how to fix it. */
final class LoadFailures {
  private LoadFailures() {}

  static String noServicesFile() {
    return "it names no solver; add the file "
        + ProblemKind.all().stream()
            .map(ProblemKind::servicesFile)
            .collect(Collectors.joining(" or "))
        + " with the full name of the solver's class in it";
  }

  static String badName(Solver solver) {
    return solver.getClass().getName()
        + ".name() is null, blank or has a control character; return a short name such as \"mine\"";
  }

  static String explain(IOException failure) {
    return failure instanceof NoSuchFileException
        ? "there is no such file or folder; check the path, and that the plug-in was built"
        : "it cannot be read as a jar ("
            + failure.getMessage()
            + "); give a jar, a class folder or a folder of jars";
  }

  static LoadFailure of(Optional<Path> plugin, ProblemKind<?> kind, Throwable failure) {
    Optional<String> packaging = explainPackaging(kind, failure);
    return new LoadFailure(
        plugin, packaging.isEmpty(), packaging.orElseGet(() -> explainCrash(failure)));
  }

  /** Returns what is wrong with the plug-in's files, or nothing if its own code is at fault. */
  private static Optional<String> explainPackaging(ProblemKind<?> kind, Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    String summary =
        String.valueOf(failure.getMessage()).replace(kind.solverType().getName() + ": ", "");
    if (cause instanceof UnsupportedClassVersionError) {
      return Optional.of(
          "it was compiled for a newer Java than this one ("
              + Runtime.version().feature()
              + "); compile it with --release 17. "
              + cause.getMessage());
    }
    if (cause instanceof ClassNotFoundException) {
      return Optional.of(
          "it needs the class "
              + cause.getMessage()
              + ", which is missing; put that class in the jar, or name its jar in the manifest's"
              + " Class-Path");
    }
    if (cause instanceof NoSuchMethodException || summary.endsWith("is not public")) {
      return Optional.of(
          summary + "; make the class public, with a public constructor without parameters");
    }
    if (cause instanceof LinkageError) {
      return Optional.of(
          "a class in it is damaged or incomplete (" + cause + "); compile it again");
    }
    if (failure instanceof ServiceConfigurationError && failure.getCause() == null) {
      return Optional.of(
          summary
              + "; each line of "
              + kind.servicesFile()
              + " must be the full name of a class in the plug-in that implements "
              + kind.solverType().getSimpleName());
    }
    return Optional.empty();
  }

  private static String explainCrash(Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    StackTraceElement[] frames = cause.getStackTrace();
    return "a solver threw "
        + cause
        + (frames.length > 0 ? " at " + frames[0] : "")
        + " while it was being created; fix its constructor, field initialisers or name()";
  }
}
