package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.SelectOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No link, tab, reload or full storage loses a draft. */
class SavedDraftsIT extends InBrowser {
  private static final String START = "[name=start]";
  private static final String END = "[name=end_time]";

  @BeforeEach
  void allowInvalidProblems() {
    expectsRefusals = true;
  }

  private void openSolved(String path) {
    open(path);
    expect("#answer", "The ");
  }

  /** Leaves the shared storage with no room for one more character. */
  private void fillStorage() {
    page.evaluate(
        """
        () => {
          let text = '';
          for (let size = 1 << 23; size; size >>= 1)
            try { localStorage.filler = text + 'x'.repeat(size); text = localStorage.filler; } catch {}
        }
        """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/tilt", "/route"})
  void aLinkOpensBesideTheDraftAndItsEditsAreKeptAsACopy(String path) {
    openSolved(path);
    String shared = named("start").inputValue();
    String link = share();
    named("start").fill("mine");
    page.navigate(link);
    expect(".drafts", "This is a shared link.");
    page.reload();
    expect(START).hasValue(shared);
    page.getByText("Skip to the content").press("Enter");
    named("start").fill("edited");
    page.reload();
    expect(".drafts", "This is a copy.");
    expect(START).hasValue("edited");
    page.close();

    page = context.newPage();
    page.navigate(link);
    expect(START).hasValue(shared);
    named("draft").selectOption("own");
    expect(START).hasValue("mine");
    named("draft").selectOption(new SelectOption().setIndex(2));
    expect(START).hasValue("edited");
    press("Undo");
    expect(START).hasValue(shared);
    page.onceDialog(Dialog::accept);
    press("Delete");
    expect(START).hasValue("mine");
    page.goBack();
    expect("#notices", "that copy is not in this browser");
  }

  @Test
  void backAndForwardOverASharedLinkKeepTheNewerEdits() {
    openSolved("/tilt");
    share();
    open("/");
    openSolved("/tilt");
    named("end_time").fill("42");
    page.goBack();
    page.goBack();
    expect(END).hasValue("42");
    assertThat(page.url()).endsWith("/tilt");
    page.goForward();
    page.goForward();
    expect(END).hasValue("42");
  }

  @Test
  void lookingAtALinkSavesNothingAndACopyShowsItsLastEdit() {
    openSolved("/route");
    String link = share();
    page = context.newPage();
    page.clock().setFixedTime("2030-03-04T12:00:00");
    page.navigate(link);
    press("Tilt down");
    expect("#view .answer", "Your tilts: 1.");
    press("Watch the best plan");
    unfold("Open or paste");
    named("text").fill("..");
    expect(".drafts", "This is a shared link.");
    assertThat(page.evaluate("Object.keys(localStorage)")).isEqualTo(List.of("tiltyard.route/own"));

    named("moves").selectOption("steer");
    page.clock().setFixedTime("2030-03-05T12:00:00");
    named("arrive").selectOption("stop");
    page.clock().setFixedTime("2030-03-06T12:00:00");
    press("Try it by hand");
    expect(".drafts", "Edited link, 5 Mar");
  }

  @Test
  void aDamagedLinkOnAFirstVisitLeadsToTheFirstExample() {
    page.route("**/read?*", Route::abort);
    open("/tilt#problem=eJwDAAAAAAE");
    expect(".error", "does not answer");
    page.unrouteAll();
    press("Try again");
    expect("#answer", "The ball ends");
  }

  @Test
  void aLinkThatIsSlowToOpenShowsNoOtherDraft() {
    openSolved("/tilt");
    String link = share();
    named("end_time").fill("42");
    page = context.newPage();
    page.route("**/read?*", Route::abort);
    page.navigate(link);
    expect(".error", "does not answer");
    expect(END).hasCount(0);
    assertThat(page.locator("#answer").textContent()).isEmpty();
    page.unrouteAll();
    press("Try again");
    expect(END).hasValue("1000000000");
  }

  @Test
  void anOlderTabThatMissedEveryEventOverwritesNothing() {
    Page older = newFrozenTab();
    Page newer = page;
    page = older;
    openSolved("/tilt");
    page = newer;
    openSolved("/tilt");
    named("example").selectOption("ring-1.json");
    expect(END).hasValue("12");
    page = older;
    awaitStorageOf(newer);
    newer.close();
    // This input comes with no focus and no key, so the tab has had no occasion to look.
    named("start")
        .evaluate("field => { field.value = 'x'; field.dispatchEvent(new Event('input')); }");
    page.reload();
    expect(START).hasValue("x");
    expect(END).hasValue("12");
  }

  @Test
  void aSecondRouteTabFollowsTheAttemptTheModeAndThePastedText() {
    openSolved("/route");
    Page first = page;
    Page second = context.newPage();
    page = second;
    openSolved("/route");
    unfold("Open or paste");
    named("text").fill("..");
    press("Tilt down");
    page.getByLabel("jump").uncheck();
    page = first;
    expect("#view .answer", "Your tilts: 1.");
    expect("[value=jump]").not().isChecked();
    assertThat(page.locator("textarea").inputValue()).isEqualTo("..");
    press("Watch the best plan");
    page = second;
    expect("#view .transport").isVisible();
  }

  @Test
  void undoSurvivesAReloadWithManyStepsOnALargeProblem() {
    openNineEvents();
    unfold("Random events");
    press("Make events");
    expect("#events", "of 10,000");
    // Thirty whole copies of this problem would not fit in the storage.
    page.evaluate(
        """
        () => {
          for (let step = 0; step < 30; step++) {
            const state = document.querySelector('.events select');
            state.value = state.value === 'up' ? 'down' : 'up';
            state.dispatchEvent(new Event('input'));
          }
        }
        """);
    press("Clear");
    page.reload();
    press("Undo");
    expect("#events", "of 10,000");
    for (int step = 0; step < 31; step++) {
      page.keyboard().press("Control+z");
    }
    expect("#answer").hasText("The ball ends at [5, 9].");
    page.reload();
    press("Redo");
    expect("#events", "of 10,000");
  }

  @Test
  void workThatFoundNoRoomSurvivesAReloadAndAnotherTabsSave() {
    openSolved("/tilt");
    fillStorage();
    named("end_time").fill("1234567890123");
    expect(".error", "closing this tab would lose it");
    page.reload();
    expect(END).hasValue("1234567890123");
    Page first = page;
    page.evaluate("localStorage.removeItem('filler')");
    page = context.newPage();
    openSolved("/tilt");
    awaitStorageOf(first);
    named("end_time").fill("7");

    page = first;
    expect(".drafts", "This is a copy.");
    expect(END).hasValue("1234567890123");
    expect(".error").hasCount(0);
    named("draft").selectOption("own");
    expect(END).hasValue("7");
  }

  @Test
  void aProblemIsSavedWithoutItsHistoryIfOnlyThatFits() {
    openSolved("/tilt");
    fillStorage();
    press("Clear");
    expect(".error", "no room for Undo");
    page = context.newPage();
    openSolved("/tilt");
    expect("#events", "No events");
  }

  @Test
  void anotherPagesHistoryGivesWayToAProblem() {
    openSolved("/tilt");
    unfold("Random events");
    press("Make events");
    expect("#events", "of 10,000");
    press("Clear");
    fillStorage();
    openSolved("/route");
    named("start").fill("kept");
    page = context.newPage();
    open("/route");
    expect(START).hasValue("kept");
    open("/tilt");
    expect("#events", "No events");
    expect(END).hasValue("1000000000");
  }

  @Test
  void withTheStorageSwitchedOffALinkStillOpensBesideTheDraft() {
    page.addInitScript(
        """
        for (const place of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, place, { get() { throw new Error('denied'); } });
        """);
    openSolved("/tilt");
    String link = share();
    named("end_time").fill("42");
    expect(".error", "a reload would lose it");
    page.navigate(link);
    expect(END).hasValue("1000000000");
    named("draft").selectOption("own");
    expect(END).hasValue("42");
  }
}
