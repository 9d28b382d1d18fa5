package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.web.internal.pony.PonyPaths;

/** What earlier releases stored and shared still opens. Those releases wrote the values here. */
class StoredFormatsIT extends InBrowser {
  private static final String TILT =
      """
      {"problem":{"board":{"maze":["....",".#.."],"walls":["0002","0000"]},"start":"0,0",\
      "events":[["0","right"],["5","down"]],"end_time":"1e3"},"pasted":"half a <b>maze"}\
      """;
  private static final String ROUTE =
      """
      {"problem":{"board":{"maze":["...","..."]},"start":"0,0","goals":"1,2","moves":"steer",\
      "arrive":"pass","minimize":"cells"},"pasted":"{\\"maze\\": [\\"...\\", \\"...\\"], \
      \\"start\\": [0, 0], \\"goal\\": [1, 2], \\"moves\\": \\"steer\\", \\"minimize\\": \
      \\"cells\\"}","byHand":true,"ways":["right"],"racing":true,"planners":["dfs","bfs","astar"]}\
      """;
  private static final String GAME_ID = "549c119d-38fc-4118-bdb1-2fe80b1baf3d";
  private static final String CHASE =
      """
      {"games":[{"number":1,"kind":"played","id":"549c119d-38fc-4118-bdb1-2fe80b1baf3d",\
      "name":"Rarity","turn":1,"places":"3,4 3,7 ","strategy":"flee"},{"number":2,\
      "kind":"replayed","id":"549c119d-38fc-4118-bdb1-2fe80b1baf3d","name":"Replay: Rarity",\
      "turn":0}],"chosen":1,"form":{"seed":"4"}}\
      """;
  private static final String TILT_LINK =
      "/tilt#problem=eJyrVspNrEpVslKIVtIDAiUdBSU9ZSAdC2SUJ-bkFIOljE0tk0BSqWlmyWCp4pLEohKQlIGOggFIILUsNa8ErBgkpFSUmZ5RAlIZbQrkpeSX5ynFgpXlpcSXZOaCLLSs5QIA5QQhcQ";
  private static final String ROUTE_LINK =
      "/route#problem=eJyrVspNrEpVslKIVtLT01PSUQBTsUC6uCSxqAQkYaCjYAASSM9PzAHxDXUUjED83Pyy1GKgAFBlamoRSGtiUVFmGcgwpYLE4mKQSG5mXmZuJtgCpeTUnJxipVouANdcH-o";

  private static final String SECOND_TILT =
      """
      {"version":2,"revision":"yzduu2rsrh","value":{"problem":{"board":{"maze":["....",".#.."]},\
      "start":"0,0","events":[["0","right"]],"end_time":"1"},"pasted":"","history":{"earlier":\
      [{"patches":{"end_time":[1,1,"9"]},"dependents":{}}],"later":[]},"copy":{"source":"link",\
      "created":1798712050631}}}\
      """;
  private static final String SECOND_ROUTE =
      """
      {"version":2,"revision":"fo1fop819w","value":{"problem":{"board":{"maze":["...","..."]},\
      "start":"0,0","goals":"0,2","moves":"roll","arrive":"pass","minimize":"tilts"},"pasted":"",\
      "byHand":true,"ways":["down"],"racing":false,"planners":["dfs","bfs","astar","jump"],\
      "history":{"earlier":[{"patches":{"goals":[1,3,"1"]},"dependents":{"ways":[]}}],"later":[]}}}\
      """;

  private void store(String place, String key, String text) {
    open("/health");
    page.evaluate(
        "([place, key, text]) => window[place].setItem(key, text)", List.of(place, key, text));
  }

  @Test
  void theTiltDraftsOfTwoTabsAndALinkOpenSideBySide() {
    store("localStorage", "tiltyard.tilt", TILT);
    store("localStorage", "tiltyard.tilt.outdated", "false");
    store("localStorage", "theme", "\"dark\"");
    store("sessionStorage", "tiltyard.tilt", TILT.replace("1e3", "1"));
    open("/tilt");
    expect("#answer", "[0, 1]");
    page.reload();
    expect("#answer", "[0, 1]");
    expect("html").hasAttribute("data-theme", "dark");
    open(TILT_LINK);
    expect("[name=end_time]").hasValue("9");
    expect("#answer", "[1, 2]");
    named("draft").selectOption("own");
    expect("[name=end_time]").hasValue("1e3");
    assertThat(page.locator("[name=draft] option").count()).isEqualTo(3);
    expect(".error").hasCount(0);
    assertThat(
            page.evaluate(
                "old => Object.entries(JSON.parse(old)).every(([name, value]) =>"
                    + " JSON.stringify(JSON.parse(localStorage['tiltyard.tilt/own']).value[name])"
                    + " === JSON.stringify(value))",
                TILT))
        .isEqualTo(true);
  }

  @Test
  void aRouteOpensWithItsAttemptAndItsRace() {
    store("localStorage", "tiltyard.route", ROUTE);
    store("sessionStorage", "tiltyard.route", ROUTE);
    open("/route");
    expect("#view .answer", "Your cells: 1. The best: 3.");
    expect(".search").hasCount(3);
    expect(".drafts").hasCount(0);
    open(ROUTE_LINK);
    expect("#view .answer", "Your cells: 0. The best: 3.");
  }

  @Test
  void draftsOfTheSecondFormatKeepTheirHistoryAndTakeTheNewPieces() {
    store("localStorage", "tiltyard.tilt/pf9tdg7f8l", SECOND_TILT);
    store("localStorage", "tiltyard.route/own", SECOND_ROUTE);
    open("/tilt#draft=pf9tdg7f8l");
    expect("#answer", "The ball ends at [0, 1]");
    named("holes").fill("0,1");
    expect("#answer", "0 balls, 1 fallen");
    page.reload();
    press("Undo");
    press("Undo");
    expect("#answer", "The ball ends at [0, 3]");

    open("/route");
    expect("#view .answer", "Your tilts: 1. The best: 1.");
    named("blockers").fill("1,0");
    expect(".lead", "sink every ball");
    press("Undo");
    press("Undo");
    expect("#answer", "tilts 2, cells 3");
  }

  @Test
  void gamesOpenOnceAndStayClosedWhenClosed() throws Exception {
    Http client = new Http(server);
    String game = client.create(Http.SPIKE.replace("}", ", \"seed\": 4}"));
    client.move(game, "stay");
    String chase = CHASE.replace(GAME_ID, game.substring(PonyPaths.CREATE.length() + 1));
    store("localStorage", "tiltyard.chase", chase);
    store("sessionStorage", "tiltyard.chase", chase);
    open("/chase");
    expect(".readout", "Turn 1");
    expect("[name=solver]").hasValue("flee");
    expect("[name=seed]").hasValue("4");
    press("Close 2. Replay: Rarity");
    page.reload();
    expect(".tab").hasCount(1);
  }

  @Test
  void aLaterReleasesRecordIsLeftAsItIs() {
    String later = "{\"version\":4,\"unknown\":true}";
    store("localStorage", "tiltyard.tilt/own", later);
    open("/tilt");
    expect("#answer", "The ball ends");
    expect(".error", "cannot be saved");
    assertThat(page.evaluate("localStorage['tiltyard.tilt/own']")).isEqualTo(later);
  }
}
