package org.tiltyard.runner.internal.process;

import com.google.common.base.Ascii;
import com.google.common.collect.EvictingQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.tiltyard.io.internal.print.Printable;

/** What a child printed during one case: how much, and its first and last lines. */
final class CapturedOutput {
  static final int MAX_MEGABYTES = 16;

  private static final int KEPT_LINES = 10;
  private static final int KEPT_WIDTH = 200;

  private final List<String> first = new ArrayList<>();
  private final Queue<String> last = EvictingQueue.create(KEPT_LINES);
  private long lines;
  private long bytes;

  synchronized void count(int moreBytes) {
    bytes += moreBytes;
  }

  synchronized boolean isFlood() {
    return bytes > (long) MAX_MEGABYTES << 20;
  }

  synchronized void add(String line) {
    if (!line.isBlank()) {
      (lines++ < KEPT_LINES ? first : last).add(Ascii.truncate(line, KEPT_WIDTH, "..."));
    }
  }

  synchronized String text() {
    List<String> shown = new ArrayList<>(first);
    if (lines > 2 * KEPT_LINES) {
      shown.add("... " + (lines - 2 * KEPT_LINES) + " more lines ...");
    }
    shown.addAll(last);
    return Printable.text(String.join("\n", shown));
  }

  synchronized void clear() {
    first.clear();
    last.clear();
    lines = 0;
    bytes = 0;
  }
}
