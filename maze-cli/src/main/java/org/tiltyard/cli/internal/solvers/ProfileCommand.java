package org.tiltyard.cli.internal.solvers;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;
import org.tiltyard.cli.internal.options.CommandInputs;
import org.tiltyard.cli.internal.options.PluginOptions;
import org.tiltyard.cli.internal.options.RulesOptions;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.options.SolutionChoice;
import org.tiltyard.cli.internal.terminal.CommandFailure;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.compare.internal.document.HtmlPage;
import org.tiltyard.compare.internal.document.PlainText;
import org.tiltyard.compare.internal.experiment.ProfilePlan;
import org.tiltyard.compare.internal.experiment.WorkloadCatalog;
import org.tiltyard.compare.internal.listing.Listing;
import org.tiltyard.compare.internal.listing.ListingJson;
import org.tiltyard.compare.internal.profile.Profiler;
import org.tiltyard.compare.internal.results.CostProfile;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.internal.output.WholeFiles;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.runner.internal.Confinement;
import org.tiltyard.runner.internal.Fault;
import org.tiltyard.runner.internal.ResourceLimits;
import org.tiltyard.runner.internal.Verdict;
import org.tiltyard.runner.internal.catalog.Loaded;
import org.tiltyard.runner.internal.catalog.SolverCatalog;
import org.tiltyard.runner.internal.language.Language;
import org.tiltyard.runner.internal.language.SolverSources;
import org.tiltyard.runner.internal.problem.CallCounter;
import org.tiltyard.runner.internal.problem.ProblemType;
import org.tiltyard.runner.internal.problem.Question;
import org.tiltyard.runner.internal.process.ConfinementProbe;
import org.tiltyard.runner.internal.process.SolverIdentity;
import org.tiltyard.runner.internal.process.SolverProcesses;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "profile",
    description = "Explain a solver's cost: its formula, its memory and each line's share.",
    footer = {
      "  tiltyard profile examples/solvers/EachEvent.java",
      "  tiltyard profile jump-plain --out cost.html",
      "  tiltyard profile astar --moves steer --minimize cells",
      "  tiltyard profile walk --case examples/ring-1.json"
    })
public final class ProfileCommand implements Callable<Integer> {
  private static final String UNCOUNTABLE =
      " cannot be profiled, since only Java and Python can be counted; bench times any solver";

  private static final ImmutableSet<Language> UNCOUNTED =
      ImmutableSet.of(Language.CPP, Language.JAVASCRIPT);

  private final Terminal terminal;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "SOLUTION",
      description = "A .java or .py file, a project folder, a jar, a zip, or a solver's name.")
  private @Nullable String solution;

  /** A user who knows this option of check is told why it cannot work here. */
  @Option(names = "--exec", paramLabel = "COMMAND", hidden = true)
  private @Nullable String command;

  @Option(
      names = "--problem",
      paramLabel = "P",
      description =
          "Default: whichever the solver solves, so a name that several problems"
              + " have gets a profile for each.")
  private @Nullable ProblemKind<?> problem;

  @Option(
      names = "--solver",
      paramLabel = "NAME",
      description = "Of several solvers in it, profile only this.")
  private @Nullable String only;

  @Option(
      names = "--case",
      paramLabel = "FILE",
      description = "Count the lines on each problem in this file, and fit no formula.")
  private @Nullable Path caseFile;

  @Mixin private RulesOptions rules;

  @Option(
      names = "--out",
      paramLabel = "FILE.html",
      description = "Also write it as one page that needs no network, with a chart of the memory.")
  private @Nullable Path page;

  @Option(names = "--json", description = "Print a JSON object for each solver.")
  private boolean json;

  @Option(names = "--trust", description = "Run the solver unconfined, with all your rights.")
  private boolean isTrusted;

  @Mixin private SeedOption seed;
  @Mixin private PluginOptions plugins;

  private final Map<ProblemKind<?>, List<Question<?, ?>>> cases = new HashMap<>();
  private final List<Listing> listings = new ArrayList<>();
  private boolean hasWrongSolver;

  public ProfileCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    SolutionChoice choice = choice();
    if (page != null) {
      if (!page.toString().matches("(?is).*\\.html?")) {
        throw CommandFailure.badInput(
            "--out " + page + ": the page is HTML, so its name must end in .html");
      }
      CommandInputs.prepareOutput(page, CommandInputs.of(spec));
    }
    ResourceLimits limits =
        new ResourceLimits(
            1,
            ResourceLimits.GENEROUS.megabytes(),
            isTrusted ? Confinement.NONE : Confinement.USUAL);
    if (choice.isPath() || !plugins.paths().isEmpty()) {
      ConfinementProbe.requireUnlessOwnCode(limits.confinement());
    }
    // The process that lists a program's solvers goes on to count them, which saves a start.
    try (SolverCatalog catalog =
        new SolverCatalog(limits, choice.problem(), SolverProcesses.Purpose.COUNTING)) {
      for (SolverIdentity solver :
          solversIn(choice.load(catalog, Optional.empty(), plugins, terminal), choice)) {
        try {
          profile(
              solver,
              new Profiler(
                  solver, new CallCounter(catalog.processes(), CallCounter.USUAL_BACKSTOP)));
        } catch (Fault fault) {
          report(solver.name(), fault, "");
        }
      }
    }
    if (page != null && listings.isEmpty()) {
      terminal.tell("tiltyard: there is no profile, so " + page + " was not written");
    } else if (page != null) {
      WholeFiles.write(page, HtmlPage.of(Lists.transform(listings, Listing::section)));
      terminal.tell("tiltyard: wrote " + page);
    }
    if (hasWrongSolver) {
      return ExitStatus.WRONG_SOLVER;
    }
    return listings.isEmpty() ? ExitStatus.BAD_INPUT : ExitStatus.ANSWER;
  }

  private SolutionChoice choice() {
    if (command != null) {
      throw CommandFailure.badInput("a program under --exec" + UNCOUNTABLE);
    }
    if (solution == null) {
      throw CommandFailure.badInput("give a SOLUTION: a file, a folder or a solver's name");
    }
    if (problem != null
        && WorkloadCatalog.of(problem).profilePlans(0, Optional.empty()).isEmpty()) {
      throw CommandFailure.badInput("solvers for " + problem + " cannot be profiled");
    }
    if (rules.isGiven()
        && (caseFile != null || (problem != null && !WorkloadCatalog.of(problem).hasRules()))) {
      throw CommandFailure.badInput(
          "leave out --moves, --arrive and --minimize: "
              + (caseFile != null ? "a case has its rules in its file" : "they are a route's"));
    }
    ProblemKind<?> assumed = rules.isGiven() ? ProblemKind.ROUTE : ProblemKind.TILT;
    SolutionChoice choice =
        new SolutionChoice(
            solution,
            only,
            problem != null ? problem : assumed,
            problem != null || rules.isGiven());
    // A C++ file is refused before it is built, since there may be no compiler.
    if (choice.isPath()
        && UNCOUNTED.stream()
            .anyMatch(
                language -> !language.sourcesAmong(List.of(Path.of(choice.subject()))).isEmpty())) {
      throw CommandFailure.badInput(solution + UNCOUNTABLE);
    }
    return choice;
  }

  /** Reports each program that did not start, and returns the others' solvers of the problem. */
  private List<SolverIdentity> solversIn(List<Loaded> programs, SolutionChoice choice) {
    List<SolverIdentity> solvers = new ArrayList<>();
    for (Loaded loaded : programs) {
      if (loaded.language().filter(UNCOUNTED::contains).isPresent()) {
        throw CommandFailure.badInput(loaded.label() + UNCOUNTABLE);
      }
      loaded.notes().forEach(note -> terminal.tell("tiltyard: note: " + note));
      loaded.fault().ifPresent(fault -> report(loaded.label(), fault, loaded.printed()));
      loaded.solvers().stream()
          .filter(Profiler::canProfile)
          .filter(solver -> !choice.isProblemNamed() || solver.problem() == choice.problem())
          .forEach(solvers::add);
    }
    if (solvers.isEmpty() && !hasWrongSolver) {
      String solved =
          programs.stream()
              .flatMap(loaded -> loaded.solvers().stream())
              .map(solver -> solver.problem().name())
              .distinct()
              .collect(joining(" and "));
      throw CommandFailure.badInput(
          choice.subject()
              + (choice.isProblemNamed()
                  ? " does not solve " + choice.problem()
                  : " solves " + solved + ", which cannot be profiled"));
    }
    return solvers;
  }

  private void profile(SolverIdentity solver, Profiler profiler) throws Fault, IOException {
    if (caseFile == null) {
      List<ProfilePlan> plans =
          WorkloadCatalog.of(solver.problem())
              .profilePlans(
                  seed.value(),
                  rules.isGiven() ? Optional.of(rules.overUsual()) : Optional.empty());
      show(solver, profiler.profile(plans), OptionalLong.of(seed.value()));
      return;
    }
    Path file = caseFile;
    List<Question<?, ?>> questions =
        cases.computeIfAbsent(
            solver.problem(), kind -> read(ProblemType.of(kind).orElseThrow(), file));
    for (int at = 0; at < questions.size(); at++) {
      String title = (questions.size() == 1 ? "" : "problem " + (at + 1) + " of ") + file;
      show(solver, profiler.profile(questions.get(at), title), OptionalLong.empty());
    }
  }

  private <P> List<Question<?, ?>> read(ProblemType<P, ?> type, Path file) {
    try (TextInput input = terminal.open(file)) {
      return type.read(input).stream().<Question<?, ?>>map(type::question).toList();
    }
  }

  private void show(SolverIdentity solver, CostProfile profile, OptionalLong usedSeed)
      throws IOException {
    Set<String> files = profile.lines().stream().map(CostProfile.Line::file).collect(toSet());
    Listing listing = new Listing(profile, SolverSources.of(solver, files), usedSeed);
    if (!json && !listings.isEmpty()) {
      terminal.print("");
    }
    terminal.print(
        json ? List.of(ListingJson.of(listing)) : PlainText.of(List.of(listing.section())));
    listings.add(listing);
  }

  /** A planner that declines the rules is not wrong. */
  private void report(String name, Fault fault, String printed) {
    hasWrongSolver |= fault.verdict() != Verdict.NA;
    String advice =
        fault.verdict() == Verdict.WA && caseFile == null
            ? "\nThe seed was " + seed.value() + "; tiltyard check looks for a small wrong case."
            : "";
    terminal.tell(
        ("tiltyard: " + name + " has no profile: " + fault.explanation() + advice + "\n" + printed)
            .strip());
    if (json) {
      terminal.print(
          new JsonLine()
              .with("solver", name)
              .with("verdict", fault.verdict().name())
              .with("error", fault.explanation())
              .toString());
    }
  }
}
