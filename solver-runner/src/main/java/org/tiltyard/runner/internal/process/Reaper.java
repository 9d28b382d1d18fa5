package org.tiltyard.runner.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The main class of a small process that cleans up after a judge that was killed. It hears of each
 * child and folder on its standard input, which ends when the judge does.
 */
public final class Reaper {
  static final String MARK = "mark";
  static final String TREE = "tree";
  static final String FOLDER = "folder";
  static final String DONE = "done";

  private Reaper() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, Optional<ProcessHandle>> roots = new HashMap<>();
    Set<String> folders = new HashSet<>();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ", 3);
      switch (words[0]) {
        case MARK -> roots.put(words[1], Optional.empty());
        case TREE -> roots.put(words[1], ProcessHandle.of(Long.parseLong(words[2])));
        case FOLDER -> folders.add(words[1]);
        default -> {
          roots.remove(words[1]);
          folders.remove(words[1]);
        }
      }
    }
    roots.forEach(ProcessTree::end);
    folders.forEach(folder -> delete(Path.of(URI.create(folder))));
  }

  static void delete(Path folder) {
    // Windows keeps a folder for a moment after the process that worked in it has ended.
    for (int attempt = 0; attempt < 10 && Files.exists(folder); attempt++) {
      try {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      } catch (IOException e) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
      }
    }
  }
}
