package org.tiltyard.runner.internal.sandbox;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/**
 * Makes files executable for a confined process, which can change no mode itself. A linker needs
 * that for its output. All the files in the process's folders are marked, so the path that it named
 * is never read and need not be trusted.
 */
record ExecutableFiles(Libc libc, List<Path> folders) {
  private static final long RECEIVE_REQUEST = 0xC0502100L;
  private static final long SEND_ANSWER = 0xC0182101L;
  private static final int POLLIN = 1;

  /** Answers a {@link SeccompFilter}'s requests in the background, until its processes end. */
  void serve(int listener) {
    Thread thread = new Thread(() -> answerAll(listener), "executable files");
    thread.setDaemon(true);
    thread.start();
  }

  private void answerAll(int listener) {
    try {
      while (awaitRequest(listener)) {
        long[] request = new long[10];
        if (libc.ioctl(listener, RECEIVE_REQUEST, request) == 0) {
          markAll();
          long[] idAndSuccess = {request[0], 0, 0};
          libc.ioctl(listener, SEND_ANSWER, idAndSuccess);
        }
      }
    } finally {
      libc.close(listener);
    }
  }

  /** Returns false once no process is left that could ask. */
  private boolean awaitRequest(int listener) {
    // The events that are wanted go in the low half of an int, and those that came in the high one.
    int[] descriptorAndEvents = {listener, POLLIN};
    while (libc.poll(descriptorAndEvents, 1, -1) < 0) {
      // A signal has interrupted the wait.
    }
    return (descriptorAndEvents[1] >> 16 & POLLIN) != 0;
  }

  void markAll() {
    folders.forEach(folder -> markAll(folder, folder));
  }

  private void markAll(Path path, Path folder) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        MoreFiles.listFiles(path).forEach(entry -> markAll(entry, folder));
      } else if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
          && !Files.isExecutable(path)) {
        mark(path, folder);
      }
    } catch (IOException deletedMeanwhile) {
      // What is gone needs no mode.
    }
  }

  /** The process may swap in a link at any moment, so the file is opened before it is checked. */
  private void mark(Path file, Path folder) throws IOException {
    int descriptor = libc.open(file.toString(), Libc.O_PATH);
    if (descriptor < 0) {
      return;
    }
    try {
      Path opened = Path.of("/proc/self/fd/" + descriptor);
      if (Files.readSymbolicLink(opened).startsWith(folder)) {
        opened.toFile().setExecutable(true);
      }
    } finally {
      libc.close(descriptor);
    }
  }
}
