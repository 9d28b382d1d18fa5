package org.tiltyard.api;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Tells what a plug-in path is: a jar, a class folder, a folder of jars or a built Maven project.
 */
final class PluginFiles {
  private PluginFiles() {}

  /** Returns the jars and class folders that a path stands for. */
  static List<Path> under(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    if (Files.isRegularFile(path.resolve("pom.xml"))) {
      // A Maven project stands for its classes. If they are missing, the warning says to build it.
      return List.of(path.resolve("target").resolve("classes"));
    }
    List<Path> plugins = new ArrayList<>();
    try (Stream<Path> files = Files.list(path)) {
      files.filter(PluginFiles::isJar).sorted().forEach(plugins::add);
    }
    if (plugins.isEmpty() || Files.isDirectory(path.resolve(PluginLoader.SERVICES_FOLDER))) {
      plugins.add(0, path);
    }
    return plugins;
  }

  /** Throws for a damaged jar, which a class loader would take for an empty one. */
  static void checkReadable(Path plugin) throws IOException {
    if (!Files.isDirectory(plugin)) {
      new JarFile(plugin.toFile()).close();
    }
  }

  static String nameOf(Path plugin) {
    return String.valueOf(plugin.toAbsolutePath().normalize().getFileName());
  }

  /** Returns the name of the jar or folder that a class came from. */
  static String nameOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source == null ? type.getName() : new File(source.getLocation().getPath()).getName();
  }

  private static boolean isJar(Path file) {
    return nameOf(file).toLowerCase(Locale.ROOT).endsWith(".jar");
  }
}
