package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A browser test that runs on a desktop's screen and on a phone's. */
@ParameterizedClass
@ValueSource(ints = {1280, 375})
abstract class AtBothSizes extends InBrowser {
  @Parameter int width;

  @BeforeEach
  void setSize() {
    expectsRefusals = true;
    page.setViewportSize(width, width == 375 ? 667 : 800);
  }

  void expectErrorInView(String text) {
    expect(".error [role=alert]", text);
    expect(".error").isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.95));
  }

  void expectFocusOnAControl() {
    assertThat(page.evaluate("document.activeElement.matches('body')")).isEqualTo(false);
  }

  /** Gives every such request this reply, until the routes are taken away. */
  void answer(String url, int status, String body) {
    page.route(
        url, route -> route.fulfill(new Route.FulfillOptions().setStatus(status).setBody(body)));
  }
}
