package org.tiltyard.cli.internal.chase;

import java.util.Locale;
import java.util.concurrent.Callable;
import org.tiltyard.cli.internal.options.SeedOption;
import org.tiltyard.cli.internal.terminal.ExitStatus;
import org.tiltyard.cli.internal.terminal.Terminal;
import org.tiltyard.io.internal.print.Figures;
import org.tiltyard.io.internal.print.JsonLine;
import org.tiltyard.model.ChaseProblem;
import org.tiltyard.reference.ChaseOdds;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "odds",
    description = "Give the best possible chance to win a chase.",
    footer = {
      "  tiltyard odds examples/pony.txt --difficulty 5",
      "  tiltyard odds --seed 7 --loops 0.1 --difficulty 9"
    })
public final class OddsCommand implements Callable<Integer> {
  static final String SAFE_STAY_NOTE =
      "tiltyard: note: the odds and optimal assume that safe stay is off";

  private final Terminal terminal;

  @Mixin private ChaseInputs inputs;
  @Mixin private SeedOption seed;

  @Option(names = "--json", description = "Print a JSON object.")
  private boolean json;

  public OddsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    inputs.checkSizeForOdds();
    ChaseProblem problem = inputs.problems(terminal).apply(seed.value());
    if (problem.safeStay()) {
      terminal.tell(SAFE_STAY_NOTE);
    }
    double chance = ChaseOdds.of(problem).winChance();
    JsonLine fields =
        new JsonLine()
            .with("win_chance", Figures.chance(chance))
            .with("sure_win", chance == 1)
            .with("sure_loss", chance == 0)
            .with("difficulty", problem.difficulty());
    String setting = " at difficulty " + problem.difficulty();
    if (inputs.isGenerated()) {
      fields.with("seed", seed.value());
      setting += ", seed " + seed.value();
    }
    terminal.print(json ? fields.toString() : words(chance) + setting);
    return ExitStatus.ANSWER;
  }

  private static String words(double chance) {
    if (chance == 0 || chance == 1) {
      return chance == 0 ? "0: a sure loss" : "1: a sure win";
    }
    String figure =
        chance < 0.0001
            ? "under 0.0001"
            : chance > 0.9999 ? "over 0.9999" : String.format(Locale.ROOT, "%.4f", chance);
    return figure + ": the best chance to win";
  }
}
