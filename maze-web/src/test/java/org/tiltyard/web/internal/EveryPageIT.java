package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EveryPageIT extends InBrowser {
  @Test
  void homeReadsWithoutJavaScript() {
    try (BrowserContext plain =
        context.browser().newContext(new Browser.NewContextOptions().setJavaScriptEnabled(false))) {
      Page home = plain.newPage();
      home.navigate(server.address());
      assertThat(home.locator("main h2").allTextContents()).contains("Tilt", "Chase");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/, .intro img",
    "/tilt, .ball",
    "/chase, #list button",
    "/route, .ball",
    "/gallery, .pad"
  })
  void fitsAPhoneAndNamesEveryControl(String path, String lastToAppear) {
    page.setViewportSize(375, 700);
    open(path);
    page.waitForSelector(lastToAppear);

    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
    assertThat(
            page.locator("button, input, select, textarea")
                .evaluateAll(
                    "all => all.filter(c => !(c.ariaLabel || c.labels.length ||"
                        + " (c.matches('button') && c.textContent))).map(c => c.outerHTML).join()"))
        .isEqualTo("");
  }

  @Test
  void aTouchScreenIsToldToTap() {
    try (BrowserContext phone =
        browser().newContext(new Browser.NewContextOptions().setHasTouch(true).setIsMobile(true))) {
      page = phone.newPage();
      open("/route");
      press("Blocks");
      expect(".help").hasText("[0, 0] Tap a cell. Tap the tool again to end.");
    }
  }

  @Test
  void followsTheSystemsThemeUntilOneIsChosen() {
    page.emulateMedia(
        new Page.EmulateMediaOptions()
            .setColorScheme(ColorScheme.DARK)
            .setReducedMotion(ReducedMotion.REDUCE));
    open("/gallery");
    expect("body").hasCSS("background-color", "rgb(20, 25, 30)");
    assertThat(
            page.locator(".pony")
                .first()
                .evaluate("pony => getComputedStyle(pony).transitionDuration"))
        .isEqualTo("0s");
    press("Switch between light and dark");
    page.reload();
    expect("body").hasCSS("background-color", "rgb(246, 241, 231)");
  }
}
