package org.tiltyard.compare.internal.timing;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.function.IntConsumer;

/** Makes a second timed run wait for the first, since each would slow the other. */
public final class MachineLock implements AutoCloseable {
  private static final int SECONDS_BETWEEN_REPORTS = 15;

  private final FileChannel channel;

  /** While it waits, it now and then tells the listener for how many seconds it has waited. */
  public MachineLock(IntConsumer onWait) throws IOException {
    Path file =
        Path.of(
            System.getProperty("java.io.tmpdir"),
            "tiltyard-bench-"
                + Integer.toHexString(System.getProperty("user.name", "").hashCode())
                + ".lock");
    channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    for (int seconds = 0; channel.tryLock() == null; seconds++) {
      if (seconds % SECONDS_BETWEEN_REPORTS == 0) {
        onWait.accept(seconds);
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
