package org.tiltyard.app.internal.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.tiltyard.io.MazeFileReader;
import org.tiltyard.io.TextInput;
import org.tiltyard.io.TiltProblemReader;
import org.tiltyard.io.internal.content.MazeFile;
import org.tiltyard.model.Cell;
import org.tiltyard.model.Maze;
import org.tiltyard.model.RouteProblem;
import org.tiltyard.model.TiltProblem;
import org.tiltyard.model.random.Mazes;
import org.tiltyard.reference.RouteOptimum;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class PicturesTest {
  private static MazeFile read(String text) {
    return new MazeFileReader(TextInput.of("a maze", text)).first();
  }

  private static Scene bestPlan(String text) {
    RouteProblem problem = read(text).toRoute();
    return Scenes.of(problem, RouteOptimum.of(problem).route().orElseThrow());
  }

  private static Document parse(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
  }

  @Test
  void textShowsTheWayAndIsColouredOnlyOnRequest() {
    Scene plan = bestPlan("S..#\n....\n#G..");

    assertThat(TextPicture.lines(plan, false)).startsWith("S>v#", "..v.", "#O<.");
    assertThat(TextPicture.lines(plan, true).findFirst().orElseThrow()).contains("\033[1;36mS");
  }

  @Test
  void anAnimationCutsLongRestsShortAndEndsAtTheAnswer() throws Exception {
    TiltProblem problem;
    try (TextInput input = TextInput.open(Path.of("../examples/billion-seconds.json"))) {
      problem = new TiltProblemReader(input).next().orElseThrow();
    }

    Element motion =
        (Element)
            parse(SvgPicture.of(Scenes.of(problem), true))
                .getElementsByTagName("animateTransform")
                .item(0);

    assertThat(motion.getAttribute("values")).startsWith("0 0;5 0;5 0;5 1").endsWith(";9 5");
    assertThat(Splitter.on(';').splitToStream(motion.getAttribute("keyTimes")).map(Double::valueOf))
        .isSorted()
        .startsWith(0.0)
        .endsWith(1.0)
        .hasSameSizeAs(Splitter.on(';').splitToList(motion.getAttribute("values")));
    assertThat(motion.getAttribute("dur")).matches("\\d\\d?(\\.\\d+)?s");
  }

  @Test
  void aStillPictureNumbersItsTilts() throws Exception {
    Scene plan = bestPlan(Files.readString(Path.of("../examples/ice.txt")));

    assertThat(parse(SvgPicture.of(plan, false)).getDocumentElement().getTextContent())
        .containsSubsequence("1", "2", "3", "4", "4 tilts, 16 cells");
  }

  @Test
  void aCaptionStaysText() throws Exception {
    String caption = "<b>&\"{{width}}";
    Scene scene =
        Scenes.still(Maze.of("."), Optional.empty(), List.of(), Optional.empty(), caption);

    assertThat(
            parse(SvgPicture.of(scene, true)).getElementsByTagName("text").item(0).getTextContent())
        .isEqualTo(caption);
  }

  @Test
  void refusesMoreGoalsThanAnSvgHolds() {
    Maze maze = Mazes.open(400, 400);
    List<Cell> goals = IntStream.range(0, 100_001).mapToObj(maze::cellAt).toList();
    Scene scene = Scenes.still(maze, Optional.empty(), goals, Optional.empty(), "");

    assertThatThrownBy(() -> SvgPicture.of(scene, false)).hasMessageContaining("100000 goals");
  }
}
