package org.tiltyard.runner.internal.language;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutures;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.slf4j.LoggerFactory;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.io.TextInput;
import org.tiltyard.model.Maze;

/** Where the classes that a submission may use come from. */
public final class ClassPaths {
  private ClassPaths() {}

  /** Returns the jar or folder that a class was loaded from. */
  public static Path of(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The plug-in API and what it brings. */
  static List<Path> api() {
    return ofAll(
        Stream.concat(
            Stream.of(
                Maze.class,
                ImmutableList.class,
                InternalFutures.class,
                CanIgnoreReturnValue.class,
                LoggerFactory.class,
                Nullable.class),
            ProblemKind.all().stream().map(ProblemKind::solverType)));
  }

  /** What the host needs. It has no solver and no reference. */
  static List<Path> host() {
    return Stream.concat(
            api().stream(),
            ofAll(
                Stream.of(
                    JavaHost.class,
                    TextInput.class,
                    JsonFactory.class,
                    ClassReader.class,
                    ClassNode.class))
                .stream())
        .toList();
  }

  /** All of this process's. The child starts in another folder, so the paths are made absolute. */
  public static List<Path> everything() {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getProperty("java.class.path"))
        .map(entry -> Path.of(entry).toAbsolutePath())
        .toList();
  }

  /** Returns the folder of Tiltyard's own jars, and of the archive's examples if it has them. */
  public static List<Path> installation() {
    Path lib = requireNonNull(of(ClassPaths.class).getParent());
    return Files.exists(lib.resolveSibling("tiltyard.jar"))
        ? List.of(requireNonNull(lib.getParent()))
        : List.of();
  }

  public static String join(List<Path> paths) {
    return Joiner.on(File.pathSeparator).join(paths);
  }

  private static List<Path> ofAll(Stream<Class<?>> types) {
    return types.map(ClassPaths::of).distinct().toList();
  }
}
