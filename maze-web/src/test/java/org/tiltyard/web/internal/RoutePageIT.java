package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.RouteRules;
import org.tiltyard.model.random.MazeRecipe;
import org.tiltyard.model.random.Puzzles;
import org.tiltyard.reference.RouteOptimum;

class RoutePageIT extends InBrowser {
  @BeforeEach
  void openRoute() {
    open("/route");
    expect("#answer", "tilts 4, cells 16");
  }

  @Test
  void countsATryByHandBesideTheBest() {
    expect("#view .answer", "Your tilts: 0. The best: 4.");
    List.of("Up", "Down", "Right", "Down").forEach(way -> page.keyboard().press("Arrow" + way));
    expect("#view .answer", "Your tilts: 3.");
    press("Tilt left");
    expect("#view .answer", "Solved, as well as can be. Your tilts: 4.");
    press("Take back");
    expect("#view .answer").hasText("Your tilts: 3. The best: 4.");
  }

  @Test
  void watchesThePlanForAGoalAndRulesOfOnesOwn() {
    paste("000\n000\n000");
    expect("#answer", "tilts 2, cells 4");
    press("Goal");
    clickCell(1, 1, 3, 3);
    expect("#answer", "There is no route; steering would find one.");
    named("moves").selectOption("steer");
    expect("#answer", "tilts 2, cells 2");
    press("Watch the best plan");
    expect(".readout", "Time 2 at [1, 1]: the end");
    press("Run the solvers");
    expect(".race tr:has-text('dfs')", "(valid)");
    expect(".race tr:has-text('jps')", "it does not support");
    expect(".race tr:has-text('astar') td:not(.about)")
        .hasText(
            new Pattern[] {
              Pattern.compile("2 tilts, 2 cells \\(correct\\)"),
              Pattern.compile("\\d .?s"),
              Pattern.compile("^[\\d,]+$")
            });
  }

  private void paintOnAPicture(int row, int col) {
    Locator picture = page.locator(".thumbnail:visible").first();
    BoundingBox area = picture.boundingBox();
    picture.click(
        new Locator.ClickOptions()
            .setPosition((col + 0.5) * area.width / 3, (row + 0.5) * area.height / 2));
  }

  /** Waits until each picture has a block on that cell of six, and none on the last cell. */
  private void expectBlockInEachPicture(int row, int col) {
    page.waitForFunction(
        """
        ([row, col]) => {
          const all = [...document.querySelectorAll('.search:not([hidden]) canvas:not(.explored)')];
          const at = (canvas, r, c) => String(canvas.getContext('2d').getImageData(
            (c + 0.5) * canvas.width / 3, (r + 0.5) * canvas.height / 2, 1, 1).data);
          return all.length === 4 && all.every(each => at(each, row, col) !== at(each, 1, 2));
        }
        """,
        List.of(row, col));
  }

  @Test
  void theRacesPicturesFollowAMazeWithABlockOnTheStart() {
    expectsRefusals = true;
    paste("000\n000");
    expect("#answer", "tilts 2, cells 3");
    press("Race the planners");
    expect(".search:has-text('astar')", "2 tilts, 3 cells");
    double width = page.locator(".thumbnail:visible").first().boundingBox().width;

    paintOnAPicture(0, 0);
    expect(".error", "is on a wall");
    expectBlockInEachPicture(0, 0);
    assertThat(page.locator(".search .figure").count()).as("marks of the old puzzle").isZero();
    paintOnAPicture(0, 2);
    expectBlockInEachPicture(0, 2);

    page.reload();
    expect(".error", "is on a wall");
    expectBlockInEachPicture(0, 2);
    assertThat(page.locator(".thumbnail:visible").first().boundingBox().width).isEqualTo(width);
    paintOnAPicture(0, 0);
    expect(".search:has-text('astar')", "2 tilts, 3 cells");
    expect(".error").hasCount(0);
  }

  @Test
  void generatesAPuzzleAndSharesIt() {
    unfold("Generate a maze");
    press("Generate");
    RouteProblem puzzle =
        Puzzles.generate(
            new MazeRecipe(MazeRecipe.Algorithm.ROCKS, 15, 21, false, 0.12),
            RouteRules.USUAL,
            8,
            1);
    String best = "tilts " + RouteOptimum.of(puzzle).route().orElseThrow().tilts() + ",";
    expect("#answer", best);
    String link = share();
    page = context.newPage();
    page.navigate(link);
    expect("#answer", best);
  }
}
