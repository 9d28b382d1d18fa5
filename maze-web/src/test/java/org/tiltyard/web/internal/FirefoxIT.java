package org.tiltyard.web.internal;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Drafts, links and play in a stock Firefox. */
class FirefoxIT extends InBrowser {
  private static Browser firefox;

  /** This hides the method that starts Chromium. The channel speaks WebDriver BiDi. */
  @BeforeAll
  static void start() throws IOException {
    Path program = require("Firefox", "firefox-esr", "firefox");
    firefox =
        playwright()
            .firefox()
            .launch(
                new BrowserType.LaunchOptions()
                    .setChannel("moz-firefox")
                    .setExecutablePath(program));
    server = Http.shared();
  }

  @AfterAll
  static void stop() {
    if (firefox != null) {
      firefox.close();
    }
  }

  @Override
  Browser browser() {
    return firefox;
  }

  @Test
  void draftsLinksAndPlay() {
    open("/tilt");
    named("example").selectOption("dish");
    expect("#answer", "2000 balls");
    String link = share();
    named("end_time").fill("400");
    page.reload();
    expect(".readout", "Time 400, after 1 round");
    open("/route");
    named("example").selectOption("sink.txt");
    expect("#view .answer", "Your tilts: 0. The best: 9.");
    press("Tilt right");
    page.keyboard().press("ArrowDown");
    expect("#view .answer", "Your tilts: 2.");

    page.navigate(link);
    expect(".readout", "after 1,000,000,000 rounds");
    named("draft").selectOption("own");
    expect("[name=end_time]").hasValue("400");
    press("Undo");
    expect("[name=end_time]").hasValue("400e9");

    open("/chase");
    named("seed").fill("4");
    press("Start the game");
    expect(".readout", "Turn 0");
    press("Step");
    expect(".readout", "Turn 1");
  }
}
