/** The chase page: it opens games to play, to watch and to replay. */
import { Refusal, setup } from "../common/api.js";
import { button, hint, onSubmit } from "../common/controls.js";
import { box, find, mount } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { onArrowKeys } from "../common/pad.js";
import { Commentary } from "./commentary.js";
import { GameList } from "./game-list.js";
import { fromBeforeReload } from "./kept-games.js";
import { PlayedGame } from "./played-game.js";
import { create, read, replay } from "./pony-api.js";
import { ReplayedGame } from "./replayed-game.js";
import { Tabs } from "./tabs.js";
import { WatchedGame } from "./watched-game.js";

/** @import { Kept } from "./kept-games.js" */

const ready = setup();
const tabs = new Tabs(
  find("#tabs", HTMLElement),
  find("#games", HTMLElement),
  find("#empty", HTMLElement),
);
const list = new GameList(watch, async (game) => {
  const { setting, positions } = await replay(game.replay);
  tabs.add(
    `Replay: ${game.player}`,
    new ReplayedGame(positions, new Commentary(setting, positions[0], (await ready).solvers.chase)),
  );
});

/** @param {string} id */
async function commentaryOn(id) {
  const { setting, position } = await read(id);
  return new Commentary(setting, position, (await ready).solvers.chase);
}

/** @param {string} id */
async function watch(id) {
  tabs.add(`Live: ${id.slice(0, 8)}`, new WatchedGame(id, await commentaryOn(id)));
}

/** @param {Kept} game */
async function play(game) {
  tabs.add(game.name, new PlayedGame(game, await commentaryOn(game.id)));
}

async function refreshList() {
  if (!(await ready).upstream) await list.load(0);
}

/** Only a game that was made and read back shows that the whole way works. */
function connectionTest() {
  const status = Object.assign(hint(), { role: "status" });
  const element = box(
    "row centred",
    button("Test connection", async () => {
      status.textContent = "Testing…";
      const began = performance.now();
      // With a seed of its own it does not disturb this server's sequence of games.
      const game = {
        name: "Spike",
        width: "15",
        height: "15",
        difficulty: "0",
        seed: (await ready).upstream ? "" : "0",
      };
      const works = await errors.watch(async () => read(await create(game)));
      status.textContent = works
        ? `It works: a game was made and read in ${Math.round(performance.now() - began)} ms.`
        : "";
    }),
    status,
  );
  const errors = new ErrorSlot(element);
  return element;
}

const newGame = find("#new-game", HTMLFormElement);
const newGameErrors = new ErrorSlot(newGame);
onSubmit(newGame, (values) =>
  newGameErrors.watch(async () => {
    await play({ id: await create(values), name: values.name, turn: 0 });
    refreshList();
  }),
);

const watchForm = find("#watch", HTMLFormElement);
const watchErrors = new ErrorSlot(watchForm);
onSubmit(watchForm, ({ id }) =>
  watchErrors.watch(async () => {
    // People paste the whole URL, or the id with its quotes.
    const bare = id
      .replace(/["'\s]|\/+$/g, "")
      .split("/")
      .at(-1);
    if (!bare) throw new Refusal("paste the maze_id that the server gave the client", "id");
    await watch(bare).catch((error) =>
      Promise.reject(error instanceof Refusal ? new Refusal(error.message, "id") : error),
    );
  }),
);

onArrowKeys(
  () => tabs.current?.steer !== undefined,
  (way) => tabs.current?.steer?.(way),
);
tabs.stage.addEventListener(
  "result",
  (event) => event instanceof CustomEvent && event.detail && refreshList(),
);
mount("connection", connectionTest());

const { upstream } = await ready;
if (upstream) {
  mount(
    "where",
    document.createTextNode(`Games are played on ${upstream}. The pony API has no list of them.`),
  );
} else {
  mount("list", list.element);
  list.load(0);
}
// A game that the server has forgotten is simply not opened again.
for (const game of fromBeforeReload()) await play(game).catch(() => {});
