package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.tiltyard.runner.internal.sandbox.Runtimes;

/** A server and a page in a real browser. Any error in the page's console fails the test. */
abstract class InBrowser {
  /** Tests wait for events, and this only ends one that would wait for ever. */
  private static final int BACKSTOP_MILLIS = 120_000;

  private static Playwright playwright;
  private static Browser chromium;
  static WebServer server;

  BrowserContext context;
  Page page;

  private final List<String> errors = new ArrayList<>();

  /** Chromium logs each reply with an error's status, even one that the page handles. */
  boolean expectsRefusals;

  /** Starts them once for all the tests. They end with the JVM. */
  @BeforeAll
  static void start() throws IOException {
    // The headless shell opens a page several times sooner than the whole browser does.
    Path program = require("Chromium", "chromium-headless-shell", "chromium", "chromium-browser");
    if (chromium == null) {
      chromium =
          playwright()
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(program));
      server = Http.shared();
    }
  }

  static Playwright playwright() {
    if (playwright == null) {
      playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    }
    return playwright;
  }

  /** Returns the first of the programs that is on the PATH. With none, the tests are skipped. */
  static Path require(String browser, String... programs) {
    Optional<Path> found =
        Stream.of(programs)
            .flatMap(name -> Runtimes.onPath(name).stream())
            .map(File::toPath)
            .findFirst();
    String lack = browser + " is not on the PATH";
    if (found.isEmpty()) {
      assertThat(System.getProperty("tiltyard.browser")).as(lack).isNotEqualTo("required");
      System.err.println("Skipping browser tests: " + lack + ".");
    }
    assumeTrue(found.isPresent(), lack);
    return found.get();
  }

  Browser browser() {
    return chromium;
  }

  @BeforeEach
  void openPage() {
    context = browser().newContext();
    context.onConsoleMessage(
        message -> {
          if (message.type().equals("error")
              && !(expectsRefusals && message.text().startsWith("Failed to load resource"))) {
            errors.add(message.text());
          }
        });
    context.onWebError(error -> errors.add(error.error()));
    page = context.newPage();
    context.setDefaultTimeout(BACKSTOP_MILLIS);
    PlaywrightAssertions.setDefaultAssertionTimeout(BACKSTOP_MILLIS);
  }

  @AfterEach
  void closePage() {
    context.close();
    assertThat(errors).isEmpty();
  }

  void open(String path) {
    page.navigate(server.address() + path);
  }

  /** Opens the tilt page on the example that is small enough to check by eye. */
  void openNineEvents() {
    open("/tilt");
    expect("#answer", "The ball ends");
    named("example").selectOption("billion-seconds.json");
    expect("#answer", "[5, 9]");
  }

  /**
   * Returns a tab that gets no storage events, like one that is frozen or in the browser's cache.
   */
  Page newFrozenTab() {
    Page tab = context.newPage();
    tab.addInitScript(
        "addEventListener('storage', event => event.stopImmediatePropagation(), true)");
    return tab;
  }

  /** Waits until what the other tab has stored has reached this tab's process. */
  void awaitStorageOf(Page other) {
    Object mark = other.evaluate("localStorage.mark = String(Math.random())");
    page.waitForFunction(
        "mark => localStorage.mark === mark",
        mark,
        new Page.WaitForFunctionOptions().setPollingInterval(5));
  }

  /** Returns a link to the problem on show. */
  String share() {
    press("Share");
    expect("#keeping", "address bar");
    return page.url();
  }

  void press(String button) {
    page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(button).setExact(true))
        .click();
  }

  void unfold(String summary) {
    page.locator("summary", new Page.LocatorOptions().setHasText(summary)).click();
  }

  Locator named(String name) {
    return page.locator("[name='" + name + "']:visible");
  }

  /** Waits until the one visible element has that text in it. */
  void expect(String selector, String text) {
    expect(selector).containsText(text);
  }

  LocatorAssertions expect(String selector) {
    return PlaywrightAssertions.assertThat(page.locator(selector + ":visible"));
  }

  void paste(String text) {
    if (!page.locator("textarea").isVisible()) {
      unfold("Open or paste");
    }
    named("text").fill(text);
    press("Read the text");
  }

  void clickCell(double row, double col, int rows, int cols) {
    page.locator(".board").scrollIntoViewIfNeeded();
    BoundingBox board = page.locator(".board > canvas").boundingBox();
    page.mouse()
        .click(
            board.x + (col + 0.5) * board.width / cols,
            board.y + (row + 0.5) * board.height / rows);
  }
}
