package org.tiltyard.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.tiltyard.io.SavedGames;
import org.tiltyard.io.TextInput;

/** A game that a release saved, by {@code chase --save} or from its server, still opens whole. */
class StoredGamesTest {
  @EachRelease
  void theLibraryReadsEveryField(Release release) throws IOException {
    for (Path file : games(release)) {
      try (TextInput input = TextInput.of(file.toString(), Files.readString(file))) {
        JsonNode savedAgain = Json.parse(SavedGames.toJson(SavedGames.read(input)));

        Facts.assertKept(file.toString(), Json.values(Json.read(file)), Json.values(savedAgain));
      }
    }
  }

  @EachRelease
  void theCommandReplaysEveryTurn(Release release) throws IOException {
    for (Path file : games(release)) {
      JsonNode saved = Json.read(file);
      JsonNode shown =
          Json.parse(release.run("chase --json --replay ./games/" + file.getFileName()).out());

      assertThat(shown.path("turns").asInt()).isEqualTo(saved.get("turns").size());
      assertThat(shown.path("result")).isEqualTo(saved.get("result"));
      assertThat(shown.path("solver")).isEqualTo(saved.get("player"));
      assertThat(shown.path("seed")).isEqualTo(saved.path("seed"));
    }
  }

  private static List<Path> games(Release release) throws IOException {
    List<Path> games = MoreFiles.listFiles(release.file("games"));
    assertThat(games).isNotEmpty();
    return games;
  }
}
