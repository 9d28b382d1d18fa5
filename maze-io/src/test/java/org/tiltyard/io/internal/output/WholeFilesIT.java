package org.tiltyard.io.internal.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class WholeFilesIT {
  @TempDir private Path folder;

  @Test
  void writesThroughAFifo() throws Exception {
    Path fifo = folder.resolve("fifo");
    assertThat(new ProcessBuilder("mkfifo", fifo.toString()).start().waitFor()).isZero();
    FutureTask<String> received = new FutureTask<>(() -> Files.readString(fifo));
    Thread reader = new Thread(received);
    reader.setDaemon(true);
    reader.start();
    WholeFiles.prepareFile(fifo);
    WholeFiles.write(fifo, "through");
    assertThat(Files.isRegularFile(fifo)).isFalse();
    assertThat(received.get()).isEqualTo("through");
  }
}
