package org.tiltyard.compare.internal.chase;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.api.ChaseStrategy;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.bench.internal.jmh.ForkFlags;
import org.tiltyard.bench.internal.jmh.SolverLookup;
import org.tiltyard.bench.internal.workload.ParameterText;
import org.tiltyard.compare.internal.results.Results;
import org.tiltyard.compare.internal.timing.JmhRunner;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.language.ClassPaths;
import org.tiltyard.runner.internal.process.CleanUp;
import org.tiltyard.runner.internal.process.HostMessages;
import org.tiltyard.runner.internal.process.Program;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcess;
import org.tiltyard.runner.internal.process.SolverProcesses;

/**
 * Has a strategy play its tournaments in a JVM of its own. They count wins, which is no job for
 * JMH.
 */
final class TournamentRun {
  private static final ObjectMapper JSON = new ObjectMapper();

  private TournamentRun() {}

  static List<Results.Match> play(SolverIdentity strategy, List<Tournament> tournaments)
      throws Fault {
    List<String> command = new ArrayList<>();
    command.add(CleanUp.java());
    command.addAll(ForkFlags.ALL);
    command.addAll(SolverLookup.flagsFor(strategy.key(), strategy.program().plugin()));
    command.addAll(List.of("-cp", ClassPaths.join(ClassPaths.everything())));
    command.addAll(List.of(TournamentRun.class.getName(), ParameterText.escape(strategy.name())));
    Program program = Program.ofHost(Program.Kind.JAVA, command, Optional.empty());
    ResourceLimits limits =
        new ResourceLimits(ResourceLimits.GENEROUS.timeFactor(), 1024, Confinement.NONE);
    try (SolverProcess process =
        new SolverProcesses(limits, SolverProcesses.Purpose.ANSWERING).of(program)) {
      List<Results.Match> matches = new ArrayList<>();
      for (Tournament tournament : tournaments) {
        process.beginCase(Duration.ofMinutes(1));
        String match = process.ask(JSON.writeValueAsString(tournament));
        matches.add(JSON.readValue(match, Results.Match.class));
      }
      return matches;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs in that JVM: reads a tournament on each line, and answers with the strategy's match. */
  public static void main(String[] arguments) throws IOException {
    PrintStream replies = System.out;
    System.setOut(System.err);
    ChaseStrategy strategy = SolverLookup.find(ProblemKind.CHASE, arguments[0]);
    replies.print(HostMessages.encode(HostMessages.OK, ""));
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      try {
        Results.Match match =
            JSON.readValue(line, Tournament.class)
                .play(ParameterText.unescape(arguments[0]), strategy);
        replies.print(HostMessages.encode(HostMessages.OK, JSON.writeValueAsString(match)));
      } catch (RuntimeException | Error e) {
        replies.print(HostMessages.encode(JmhRunner.faultOf(e)));
      }
    }
  }
}
