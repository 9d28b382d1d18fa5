package org.tiltyard.io.internal.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
  @TempDir Path root;
  private final List<String> told = new ArrayList<>();

  private void run(String text, String... names) throws IOException {
    new OutputFolder(root.resolve("out"), List.of("a.txt", "sub"), Inputs.NONE, told::add)
        .update(
            update -> {
              for (String name : names) {
                update.write(name, text);
              }
            });
  }

  private Path put(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), text);
  }

  @Test
  void replacesItsOwnUnchangedFilesAndLeavesOthersAlone() throws IOException {
    run("first", "a.txt", "sub/b.txt");
    put("out/sub/notes.txt", "mine");
    run("second", "a.txt", "sub/b.txt");

    assertThat(root.resolve("out/sub/b.txt")).hasContent("second");
    assertThat(root.resolve("out/sub/notes.txt")).hasContent("mine");
    assertThat(root.resolve("out/replaced")).doesNotExist();
    assertThat(told).isEmpty();
  }

  @Test
  void keepsEveryForeignOrEditedVersion() throws IOException {
    put("out/a.txt", "foreign");
    run("first", "a.txt");
    put("out/a.txt", "edited");
    run("second", "a.txt");

    assertThat(root.resolve("out/replaced/1/a.txt")).hasContent("foreign");
    assertThat(root.resolve("out/replaced/2/a.txt")).hasContent("edited");
    assertThat(told)
        .hasSize(2)
        .allMatch(line -> line.contains("replaced") && line.endsWith("a.txt"));
  }

  @Test
  void movesWhatItNoLongerWrites() throws IOException {
    run("first", "a.txt", "sub/old/b.txt");
    run("second", "a.txt");

    assertThat(root.resolve("out/sub/old")).doesNotExist();
    assertThat(root.resolve("out/replaced/1/sub/old/b.txt")).hasContent("first");
  }

  @Test
  void writesThroughNoLinkToSomeonesFile() throws IOException {
    Path thesis = put("elsewhere/b.txt", "thesis");
    Files.createDirectories(root.resolve("out/sub"));
    Files.createSymbolicLink(root.resolve("out/a.txt"), thesis);
    Files.createSymbolicLink(root.resolve("out/sub/deep"), thesis.getParent());
    run("ours", "a.txt", "sub/deep/b.txt");

    assertThat(thesis).hasContent("thesis");
    assertThat(root.resolve("out/sub/deep/b.txt")).hasContent("ours");
  }

  @Test
  void aRecordOfALaterVersionVouchesForNothing() throws IOException {
    run("first", "a.txt");
    Path record = root.resolve("out/.tiltyard-written");
    Files.writeString(record, Files.readString(record).replace("version 1", "version 2"));
    run("second", "a.txt");

    assertThat(root.resolve("out/replaced/1/a.txt")).hasContent("first");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "in/x",
        "in/../in/./x",
        "absent/../in/x",
        "linked/x",
        "linked/absent/../x",
        "soft",
        "hard",
        "in",
        "linked"
      })
  void refusesAnInputHoweverItIsSpelt(String output) throws IOException {
    Path input = put("in/x", "");
    Files.createSymbolicLink(root.resolve("linked"), root.resolve("in"));
    Files.createSymbolicLink(root.resolve("soft"), input);
    Files.createLink(root.resolve("hard"), input);
    Inputs inputs = new Inputs(List.of(input));

    assertThatThrownBy(() -> inputs.requireApartFrom(root.resolve(output)))
        .hasMessageContaining("would overwrite the input");
    assertThat(inputs.endangeredBy(root.resolve("in/y"))).isEmpty();
  }
}
