package org.tiltyard.app.internal.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.tiltyard.app.internal.route.Exploration;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.Route;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.random.Mazes;

class ExploredPicturesTest {
  private static Exploration sweep(String name, Maze maze, int maxSide) {
    Cell goal = new Cell(0, maze.cols() - 1);
    Exploration search =
        new Exploration(name, new RouteProblem(maze, new Cell(0, 0), goal), maxSide);
    IntStream.range(0, maze.cellCount())
        .mapToObj(maze::cellAt)
        .filter(maze::isOpen)
        .forEach(search::add);
    search.finish(Optional.of(Route.through(List.of(new Cell(0, 0), goal))));
    return search;
  }

  @Test
  void textShowsTheOrderWithTheRouteOnTop() {
    Maze maze = Maze.of("...", ".#.", "...");

    assertThat(ExploredText.lines(List.of(sweep("a", maze, 9), sweep("b", maze, 9)), false))
        .startsWith(
            "a                 b",
            "8 expanded        8 expanded",
            "1 tilt, 2 cells   1 tilt, 2 cells",
            "S*G               S*G",
            "4#5               4#5",
            "678               678");
  }

  @Test
  void anSvgOfALargeMazeIsSmallAndKeepsANameAsText() throws Exception {
    String svg =
        ExploredSvg.of(List.of(sweep("<a>", Mazes.open(1000, 1000), ExploredSvg.MAX_SIDE)), true);

    assertThat(svg).hasSizeLessThan(20_000).contains("<animate");
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
                .getDocumentElement()
                .getTextContent())
        .contains("<a>", "1,000,000 expanded", "10 x 10 cells");
  }
}
