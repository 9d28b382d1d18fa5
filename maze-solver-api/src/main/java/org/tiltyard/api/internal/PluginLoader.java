package org.tiltyard.api.internal;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;

/**
 * Loads one plug-in. It looks in the plug-in before the application, so a student's edited copy of
 * a built-in class, or another version of a library, is really the one that runs.
 */
public final class PluginLoader extends URLClassLoader {

  /**
   * The packages that always come from the application. An object that passes between a plug-in and
   * the application must have the same class on both sides.
   */
  private static final List<String> SHARED =
      List.of("java.", "org.tiltyard.api.", "org.tiltyard.model.", "org.slf4j.");

  public PluginLoader(Path plugin) throws IOException {
    super(new URL[] {plugin.toUri().toURL()}, PluginLoader.class.getClassLoader());
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (SHARED.stream().anyMatch(name::startsWith)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      try {
        return loaded != null ? loaded : findClass(name);
      } catch (ClassNotFoundException notInPlugin) {
        return super.loadClass(name, resolve);
      }
    }
  }

  /** Hides the application's services files, or every plug-in would repeat the built-in solvers. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith(PathContents.SERVICES_FOLDER)
        ? findResources(name)
        : super.getResources(name);
  }
}
