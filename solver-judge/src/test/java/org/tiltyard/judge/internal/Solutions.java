package org.tiltyard.judge.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Source code as students hand it in. */
public final class Solutions {
  public static final String RIGHT =
      """
      Cell ball = p.start();
      for (int e = 0; e < p.eventCount(); e++) {
        Direction way = p.timeline().tilt(e).direction().orElse(null);
        for (long s = p.duration(e); way != null && s > 0 && p.maze().canStep(ball, way); s--) {
          ball = ball.step(way);
        }
      }
      return ball;
      """;
  public static final String SLIDES = RIGHT.replace("s = p.duration(e)", "s = 9999");

  private Solutions() {}

  public static String java(String body) {
    return "import org.tiltyard.api.*; import org.tiltyard.model.*;\n"
        + "public class Mine implements TiltSolver { public String name() { return \"mine\";"
        + " }\n"
        + "public Cell solve(TiltProblem p) { "
        + body
        + " } }";
  }

  public static Path write(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, java(body));
  }
}
