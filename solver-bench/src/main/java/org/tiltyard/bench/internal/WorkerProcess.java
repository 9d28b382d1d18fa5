package org.tiltyard.bench.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.Program;
import org.tiltyard.runner.internal.SolverProcess;

/** A {@link Worker} under a watchdog. After a hang or a crash the next order starts another. */
final class WorkerProcess implements AutoCloseable {
  /** Touching fresh heap pages for the first time would be charged to whoever allocates. */
  static final List<String> FLAGS = List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch");

  private static final ObjectMapper JSON = new ObjectMapper();

  private final Plan plan;
  private final Contestant contestant;
  private final SolverProcess process;

  WorkerProcess(Plan plan, Contestant contestant) {
    this.plan = plan;
    this.contestant = contestant;
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(FLAGS);
    // What JMH would give a fork of its own, to keep the JIT from seeing through its harness.
    command.add("-XX:+UnlockDiagnosticVMOptions");
    command.addAll(
        List.of(
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline,*_jmhTest::*_jmhStub",
            "-XX:CompileCommand=dontinline,org.openjdk.jmh.infra.Blackhole::consume"));
    command.addAll(
        List.of(
            "-Djmh.ignoreLock=true",
            "-Djmh.blackhole.autoDetect=false",
            "-Dsun.misc.unsafe.memory.access=allow"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
    process =
        new SolverProcess(
            new Program(command, Path.of("").toAbsolutePath(), Optional.empty(), 1, List.of()),
            new Confinement(1, 1024, Optional.empty()));
  }

  <T> T order(String target, String mode, Duration limit, Class<T> replyType)
      throws Fault, IOException {
    Order order =
        new Order(
            plan.problem().name(),
            plan.quick(),
            plan.seed(),
            Lists.transform(plan.files(), Path::toString),
            Lists.transform(contestant.plugins(), Path::toString),
            contestant.name(),
            contestant.ownName(),
            target,
            mode);
    process.beginCase(limit);
    return JSON.readValue(process.ask(JSON.writeValueAsString(order)), replyType);
  }

  /** Lets the next order start a fresh one. */
  void endJvm() {
    process.close();
  }

  @Override
  public void close() {
    endJvm();
  }
}
