package example;

import com.google.common.collect.Iterators;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.model.Cell;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.reference.Trajectory;

/**
 * Times the reference's trajectory on the problems in {@code problems.jsonl}. For a benchmark of
 * your own, copy this file into the archive's folder, put the call to time in its method, and run:
 *
 * <pre>
 * ./tiltyard generate tilt --size 100 --events 1e4 --end 1e9 --count 32 --seed 1 \
 *     > problems.jsonl
 * javac -cp benchmarks.jar -processorpath benchmarks.jar -d classes ReferenceBenchmark.java
 * java -cp classes:benchmarks.jar org.openjdk.jmh.Main ReferenceBenchmark
 * </pre>
 *
 * <p>On Windows, the class path separator is a semicolon. In a checkout, the jar is in {@code
 * solver-bench/target}.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(2)
@State(Scope.Thread)
public class ReferenceBenchmark {
  /** The calls take turns among the problems, because the branch predictor learns a single one. */
  private Iterator<TiltProblem> problems;

  @Setup
  public void setUp() {
    try (TextInput input = TextInput.open(Path.of("problems.jsonl"))) {
      problems = Iterators.cycle(new TiltProblemReader(input).readAll());
    }
  }

  @Benchmark
  public Cell trajectory() {
    return Trajectory.of(problems.next()).end();
  }
}
