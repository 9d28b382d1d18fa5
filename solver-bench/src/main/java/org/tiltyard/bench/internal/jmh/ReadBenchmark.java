package org.tiltyard.bench.internal.jmh;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.bench.internal.workload.TiltWorkloads;
import org.tiltyard.io.ProblemJson;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.TiltProblem;

/**
 * How long does it take to read one classic problem? Reading takes many times as long as {@code
 * jump} takes to solve the problem, so reading decides the time of a whole command.
 *
 * <pre>
 * java -jar benchmarks.jar ReadBenchmark -prof gc
 * </pre>
 */
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class ReadBenchmark extends UsualSettings {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  @Param("walls5")
  public String workload;

  @Param("1")
  public long seed;

  private Rotation<byte[]> cleanFiles;
  private Rotation<byte[]> looseFiles;

  @Setup
  public void setUp() {
    List<byte[]> clean = new ArrayList<>();
    List<byte[]> loose = new ArrayList<>();
    for (TiltProblem problem : Lists.newArrayList(TiltWorkloads.problems(workload, seed))) {
      byte[] json = ProblemJson.of(problem).getBytes(UTF_8);
      byte[] python = ProblemJson.of(problem).replace('"', '\'').getBytes(UTF_8);
      checkState(
          read(json).equals(problem) && read(python).equals(problem), "a problem was misread");
      clean.add(json);
      loose.add(python);
    }
    cleanFiles = new Rotation<>(clean);
    looseFiles = new Rotation<>(loose);
  }

  /** Times reading strict JSON, from its bytes to a checked problem. */
  @Benchmark
  public TiltProblem clean() {
    return read(cleanFiles.next());
  }

  /**
   * Times the same problems with Python's single quotes, which go through the reader for loose
   * syntax.
   */
  @Benchmark
  public TiltProblem loose() {
    return read(looseFiles.next());
  }

  /** The baseline: Jackson's tree of the clean bytes, with no problem made or checked. */
  @Benchmark
  public JsonNode tree() throws IOException {
    return MAPPER.readTree(cleanFiles.next());
  }

  private static TiltProblem read(byte[] file) {
    try (TextInput input = TextInput.of("the file", new ByteArrayInputStream(file))) {
      return new TiltProblemReader(input).next().orElseThrow();
    }
  }
}
