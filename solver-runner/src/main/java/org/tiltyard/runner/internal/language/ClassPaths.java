package org.tiltyard.runner.internal.language;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.internal.InternalFutures;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.slf4j.LoggerFactory;
import org.tiltyard.api.TiltSolver;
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
  static String api() {
    return join(
        Stream.of(
            Maze.class,
            TiltSolver.class,
            ImmutableList.class,
            InternalFutures.class,
            CanIgnoreReturnValue.class,
            LoggerFactory.class,
            Nullable.class));
  }

  /** What the host needs. It has no solver and no reference. */
  static String host() {
    return api()
        + File.pathSeparator
        + join(
            Stream.of(
                JavaHost.class,
                TextInput.class,
                JsonFactory.class,
                ClassReader.class,
                ClassNode.class));
  }

  /** All of this process's. The child starts in another folder, so the paths are made absolute. */
  static String everything() {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getProperty("java.class.path"))
        .map(entry -> Path.of(entry).toAbsolutePath().toString())
        .collect(joining(File.pathSeparator));
  }

  private static String join(Stream<Class<?>> types) {
    return types.map(type -> of(type).toString()).collect(joining(File.pathSeparator));
  }
}
