package org.tiltyard.compare.internal.timing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;

/**
 * Gives two forks their turns, as {@link org.tiltyard.bench.internal.jmh.TakeTurns} asks for them.
 */
final class Turns implements AutoCloseable {
  private final ServerSocket server = new ServerSocket(0, 2, InetAddress.getLoopbackAddress());

  Turns() throws IOException {}

  int port() {
    return server.getLocalPort();
  }

  /** Returns early if a fork ends, whose own result then says why. */
  void alternate(int iterations) {
    try (Socket one = server.accept();
        Socket other = server.accept()) {
      one.getInputStream().read();
      other.getInputStream().read();
      for (int iteration = 0; iteration < iterations; iteration++) {
        // Going first may be an advantage, so that alternates too.
        for (Socket fork : iteration % 2 == 0 ? List.of(one, other) : List.of(other, one)) {
          fork.setTcpNoDelay(true);
          fork.getOutputStream().write(0);
          fork.getInputStream().read();
        }
      }
    } catch (IOException forkEnded) {
      // Closing the sockets lets the other fork run to its end.
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
