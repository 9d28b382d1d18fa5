package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A slow reply never overwrites what the user has done since. */
class LateRepliesIT extends InBrowser {
  /**
   * Holds back the reply to the next request for that route, and ignores the page's wish to cancel
   * it, like a reply that had already arrived.
   */
  private void holdNextReplyOf(String route) {
    page.evaluate(
        """
        route => {
          const send = fetch;
          window.fetch = async (url, options) => {
            if (!url.includes(route)) return send(url, options);
            window.fetch = send;
            const reply = await send(url, {...options, signal: null});
            const text = await reply.text();
            await new Promise(resume => window.release = resume);
            return {ok: reply.ok, status: reply.status, text: async () => text};
          };
        }
        """,
        route);
  }

  /** Returns once the page has dealt with the reply, which takes it only microtasks. */
  private void release() {
    // Playwright evaluates a bare expression anew at each poll, which the page's policy forbids.
    page.waitForFunction("() => !!window.release");
    page.evaluate("new Promise(done => { release(); window.release = null; setTimeout(done); })");
  }

  @Test
  void aSlowGenerateGivesWayToAnExampleAnEditAndASecondRequest() {
    expectsRefusals = true;
    open("/route");
    expect("#answer", "tilts 4");
    unfold("Generate a maze");
    holdNextReplyOf("generate");
    press("Generate");
    named("example").selectOption("sink.txt");
    expect("#answer", "tilts 9");
    release();
    expect("[name=example]").hasValue("sink.txt");

    holdNextReplyOf("generate");
    press("Generate");
    named("blockers").fill("");
    release();
    expect(".board").hasAttribute("aria-label", "A maze of 5 rows and 5 columns");

    holdNextReplyOf("generate");
    press("Generate");
    named("percent").fill("100");
    named("rows").fill("14");
    press("Generate");
    expect("#source", "% rocks, not 100%");
    release();
    expect(".board").hasAttribute("aria-label", "A maze of 14 rows and 21 columns");

    named("rows").fill("many");
    press("Generate");
    expect(".error", "is not a number");
    named("example").selectOption("ice.txt");
    expect(".error").hasCount(0);
  }

  @Test
  void aLateAnswerDoesNotLandInAnotherDraft() {
    openNineEvents();
    String link = share();
    page = context.newPage();
    page.navigate(link);
    unfold("Random events");
    holdNextReplyOf("tilt/events");
    press("Make events");
    named("draft").selectOption("own");
    release();
    expect("#events", "of 9");
  }

  @Test
  void aHintForAnEarlierPositionIsNotShown() {
    open("/route");
    named("example").selectOption("sink.txt");
    expect("#view .answer", "The best: 9.");
    holdNextReplyOf("sink/best");
    press("Hint");
    press("Tilt right");
    release();
    assertThat(page.locator(".advice").textContent()).isEmpty();
  }
}
