/** The form that starts a game, and the test of the connection. */

import { button, hint, onSubmit } from "../common/controls.js";
import { box, el, find } from "../common/dom.js";
import { ErrorSlot, server } from "../common/errors.js";
import { setup } from "../common/setup.js";
import { create, testConnection } from "./pony-api.js";

/** @import { OpenGames } from "./open-games.js" */

/**
 * @param {OpenGames} games
 * @param {() => void} onStart
 */
export function bindNewGame(games, onStart) {
  const form = find("#new-game", HTMLFormElement);
  for (const input of form.querySelectorAll("input")) {
    let shown = input.value;
    const show = () => {
      const saved = games.form[input.name] ?? shown;
      // A number's field has no value while it is half typed, so only a change is written to it.
      if (saved !== shown && saved !== input.value) input.value = saved;
      shown = saved;
    };
    input.oninput = () => games.setForm({ [input.name]: input.value });
    games.onChange(show);
    show();
  }
  const errors = new ErrorSlot(form);
  onSubmit(form, (values) =>
    errors.watch(async () => {
      games.open("played", await create(values), values.name);
      onStart();
    }),
  );
  setup().then(({ ponies }) =>
    find("#ponies", HTMLElement).append(...ponies.map((value) => el("option", { value }))),
  );
}

export function connectionTest() {
  const status = Object.assign(hint(), { role: "status" });
  server.addEventListener("down", () => (status.textContent = ""));
  async function test() {
    status.textContent = "";
    const began = performance.now();
    await testConnection();
    status.textContent = `It works: the pony API answered in ${Math.round(performance.now() - began)} ms.`;
  }
  const element = box(
    "row centred",
    button("Test connection", () => errors.watch(test)),
    status,
  );
  const errors = new ErrorSlot(element);
  return element;
}
