package org.tiltyard.compare.internal.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Makes a second run wait for the first, since each would slow the other. */
public final class MachineLock implements AutoCloseable {
  private final FileChannel channel;
  private final boolean waited;

  /** Takes an action to run if there is a wait. */
  public MachineLock(Runnable onWait) throws IOException {
    Path file =
        Path.of(
            System.getProperty("java.io.tmpdir"),
            "tiltyard-bench-"
                + Integer.toHexString(System.getProperty("user.name", "").hashCode())
                + ".lock");
    channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    waited = channel.tryLock() == null;
    if (waited) {
      onWait.run();
      channel.lock();
    }
  }

  public boolean waited() {
    return waited;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
