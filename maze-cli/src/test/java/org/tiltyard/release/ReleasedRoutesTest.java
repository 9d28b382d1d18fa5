package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.tiltyard.cli.Entrance;

/** A client that was written against a release's server still finds its routes and fields. */
class ReleasedRoutesTest {
  private static Server server;

  @BeforeAll
  static void start() throws IOException {
    server = new Server();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @EachRelease
  void everyRouteAnswersWithTheSameFields(Release release) throws IOException {
    new Transcript(release.file("routes.txt")).assertKeptBy(server);
  }

  /** No other command needs a server to show one of its fields. */
  @Test
  void aGameOnAServerPrintsItsId() throws IOException {
    Entrance.Outcome game =
        Entrance.run(
            "chase", "--url", server.address(), "--solver=shortest", "--max-turns=1", "--json");

    assertThat(Json.types(Json.parse(game.out())))
        .contains(".result: string", ".turns: integer", ".solver: string", ".maze_id: string");
  }
}
