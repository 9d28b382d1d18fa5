package org.tiltyard.compare.internal.listing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.tiltyard.compare.internal.cost.Formula;
import org.tiltyard.compare.internal.cost.Letter;
import org.tiltyard.compare.internal.document.HtmlPage;
import org.tiltyard.compare.internal.document.PlainText;
import org.tiltyard.compare.internal.results.CostProfile;

class ListingTest {
  private static final Formula ROLLS = formula("E*S", 42.61);
  private static final Formula UNSURE = Formula.undecided("a built-in is unsure");
  private static final String SOURCE = "class A {\r\n\tint a;\r\n\tgo(); // \u00e9\r\n}\r\n";

  private static Formula formula(String term, double constant) {
    return new Formula(
        List.of(new Formula.Part(term, constant, "A.java:3", "the open board", "")), "");
  }

  private static Listing listing(String name, String language, Formula work, String source) {
    return listing(
        name,
        language,
        work,
        source,
        new CostProfile.Call("E = 80 on the open board", 4000, 2_500_000, 900, 2, true, 70));
  }

  private static Listing listing(
      String name, String language, Formula work, String source, CostProfile.Call call) {
    return new Listing(
        new CostProfile(
            name,
            language,
            "",
            work,
            language.equals("java") ? work : ROLLS,
            formula("S^2", 8),
            Formula.undecided("it grows as about E^1.2"),
            formula("1", 2),
            "E from 80 to 640",
            call,
            List.of(
                new CostProfile.Line("p/A.java", 2, 1, 1000, List.of()),
                new CostProfile.Line("p/A.java", 3, 1200, 3000, List.of("E*S"))),
            List.of(
                new CostProfile.MemoryPoint(Letter.S, 8, 1000, 0, 2),
                new CostProfile.MemoryPoint(Letter.S, 16, 100_000, 10_000, 2)),
            List.of(
                new CostProfile.Doubling(
                    "E x2", "the open board", "E = 640", List.of(100L, 230L, 530L, 1220L))),
            ""),
        source.isEmpty() ? Map.of() : Map.of("p/A.java", source),
        OptionalLong.of(7));
  }

  private static String text(String language, Formula work, String source) {
    return String.join(
            "\n", PlainText.of(List.of(listing("mine", language, work, source).section())))
        + "\n";
  }

  @Test
  void givesTheFormulaTheMemoryAndTheSource() {
    assertThat(text("java", ROLLS, SOURCE))
        .isEqualTo(
            """
            mine: O(E*S)
              S is the maze's side.
              Counted with E from 80 to 640 (seed 7). Other mazes may cost more.
              term  constant  mostly at  reached on
              E*S       42.6  A.java:3   the open board

            One call (E = 80 on the open board) took 4,000 operations
              It keeps state between calls: this call cost 4,000 at first, and 70 when repeated. All other
              counts are those of a first call.
              memory        this call   growth     remark
              peak          under 1 KB  O(S^2)     reached on the open board
              allocated     2.50 MB     undecided  it grows as about E^1.2
              deepest call  2           O(1)

            p/A.java
               runs  operations  share  growth  line  source
                                                   1  class A {
                  1       1,000    25%  ?          2      int a;
              1,200       3,000    75%  E*S        3      go(); // \u00e9
                                                   4  }
            """);
  }

  @Test
  void aRepeatedCallIsSaidToCostTheSameOnlyIfItDid() {
    assertThat(state(4000)).startsWith("It keeps no state");
    assertThat(state(70)).startsWith("Repeated, it cost 70.").contains("a spare array");
  }

  private static String state(long repeatedOperations) {
    CostProfile.Call call = new CostProfile.Call("", 4000, 0, 0, 2, false, repeatedOperations);
    return new Summary(listing("mine", "java", ROLLS, "", call).profile()).state();
  }

  @Test
  void anUndecidedGrowthGetsTheMeasuredDoublings() {
    assertThat(text("java", UNSURE, SOURCE))
        .startsWith("mine: the growth is undecided")
        .containsPattern("E x2 +the open board +E = 640 +1,220 +2.30 2.30 2.30");
  }

  @Test
  void claimsOnlyTheLinesExecutedWhereABuiltInIsUnsure() throws IOException {
    assertThat(text("python", UNSURE, SOURCE))
        .startsWith("mine: the growth is undecided; its lines alone are O(E*S)\n")
        .contains("a built-in is unsure", "executed 4,000 lines");
    JsonNode json =
        new ObjectMapper().readTree(ListingJson.of(listing("mine", "python", UNSURE, SOURCE)));
    assertThat(json.get("terms")).isEmpty();
    assertThat(json.at("/formulas/work/doubt").asText()).isEqualTo("a built-in is unsure");
    assertThat(json.at("/formulas/operations/parts/0/constant").asDouble()).isEqualTo(42.61);
    assertThat(json.at("/lines/1"))
        .hasToString(
            "{\"file\":\"p/A.java\",\"line\":3,\"executions\":1200,\"operations\":3000,\"terms\":[\"E*S\"]}");
    assertThat(json.at("/doublings/0").fieldNames())
        .toIterable()
        .containsExactly("step", "shape", "largest", "operations");
    assertThat(json.get("memory_terms")).hasToString("[\"S^2\"]");
  }

  @Test
  void aTermWithNoConstantIsInsideABuiltIn() {
    assertThat(text("python", formula("E^2", 0), SOURCE))
        .contains("mine: O(E^2)", "E^2   inside a built-in", "The lines executed are O(E*S)");
  }

  @Test
  void showsOnlyThePartsOfALongSourceThatRan() {
    String source = "class A {\n  int a;\n  " + "go(); ".repeat(40) + "\n" + "unused\n".repeat(90);

    String text = text("java", ROLLS, source);

    assertThat(text).contains("class A {", "6  unused").doesNotContain("7  unused");
    assertThat(text.split("go\\(\\);", -1)).hasSize(41);
  }

  @Test
  void namesTheLinesWhereThereIsNoSource() {
    assertThat(text("java", ROLLS, "")).contains("no source", "75%  E*S        3  p/A.java:3");
  }

  @Test
  void keepsTheUsersTextAsText() {
    Listing listing =
        listing("<b>\u001b", "java", ROLLS, "\n<script>&{{title}}\u001b[2J f(0x) +-1\n\n");

    assertThat(HtmlPage.of(List.of(listing.section())))
        .contains("&lt;script&gt;&amp;{{title}}?[2J f(0x) +-1", "<h1>&lt;b&gt;?: O(E*S)</h1>")
        .doesNotContain("<script", "<b>", "\u001b");
    assertThat(PlainText.of(List.of(listing.section()))).noneMatch(line -> line.contains("\u001b"));
  }

  /** The peak is 0 at the first size, so its line has only the second. */
  @Test
  void thePageHasHeatAndAChartAndNeedsNoNetwork() {
    assertThat(HtmlPage.of(List.of(listing("mine", "java", ROLLS, SOURCE).section())))
        .contains("--heat: 0.69", ">75%<", "2.50 MB", "keeps state", "Under 1 KB is not drawn")
        .contains("Bytes by the maze", "d=\"M448 163 M", "M74 222 448 105 ")
        .doesNotContain("src=", "href=", "url(");
  }
}
