/** The chase page: it opens games to play, to watch and to replay. */

import { engine, Refusal, Unavailable } from "../common/api.js";
import { onSubmit } from "../common/controls.js";
import { find, mount } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { returnFocusToBoard } from "../common/focus.js";
import { Latest } from "../common/latest.js";
import { onArrowKeys } from "../common/pad.js";
import { setup } from "../common/setup.js";
import { Commentary } from "./commentary.js";
import { GameList } from "./game-list.js";
import { bindNewGame, connectionTest } from "./new-game.js";
import { OpenGames } from "./open-games.js";
import { catchUp, PlayedGame } from "./played-game.js";
import { idIn, read, replay } from "./pony-api.js";
import { ReplayedGame } from "./replayed-game.js";
import { Tabs } from "./tabs.js";
import { WatchedGame } from "./watched-game.js";

/** @import { GameState } from "./open-games.js" */

const games = new OpenGames();
const bar = find("#tabs", HTMLElement);
const tabs = new Tabs(games, load, {
  bar,
  stage: find("#games", HTMLElement),
  placeholder: find("#empty", HTMLElement),
});
const list = new GameList(watch, ({ id, player }) => {
  // An open replay of a game that was then in play would be too short.
  games.close({ kind: "replayed", id });
  games.open("replayed", id, `Replay: ${player}`);
  showGame();
});

/** @param {GameState} game */
async function load(game) {
  // The server may have been started anew, with another upstream, since the page was loaded.
  const { solvers, upstream } = await engine("setup");
  const strategies = solvers.chase;
  const { kind, id, upstream: home = upstream } = game.value;
  // Another server would say that the game is gone, though its own server may still have it.
  if (home !== upstream)
    throw new Refusal(
      `this game is on another server; run tiltyard serve ${home ? `--upstream ${home}` : "without --upstream"} to go on with it`,
    );
  if (kind === "replayed") {
    const { setting, positions } = await replay(id);
    game.set({ upstream });
    return new ReplayedGame(
      game,
      positions,
      new Commentary(game, setting, positions[0], strategies),
    );
  }
  const { setting, position } = await (kind === "played" ? catchUp(game) : read(id));
  game.set({ upstream });
  const commentary = new Commentary(game, setting, position, strategies);
  if (kind === "played") return new PlayedGame(game, commentary);
  return new WatchedGame(id, commentary, () => {
    games.open("played", id, `Game ${id.slice(0, 8)}`, upstream !== "");
    games.close({ kind, id });
  });
}

/** On a phone the game is a screen above the forms. */
function showGame() {
  bar.scrollIntoView({ block: "nearest" });
}

/** @param {string} id */
function watch(id) {
  games.open("watched", id, `Live: ${id.slice(0, 8)}`);
  showGame();
}

bindNewGame(games, () => {
  showGame();
  list.refresh();
});

const watchForm = find("#watch", HTMLFormElement);
const watching = new Latest();
const watchErrors = new ErrorSlot(watchForm);
onSubmit(watchForm, ({ id }) =>
  watchErrors.watch(async () => {
    const bare = idIn(id);
    if (!bare) throw new Refusal("paste the maze_id that the server gave the client", "id");
    await watching
      .replace(() => read(bare))
      .catch((error) => {
        const isOfId = error instanceof Refusal && !(error instanceof Unavailable);
        throw isOfId ? new Refusal(error.message, "id", error.status) : error;
      });
    watch(bare);
  }),
);

onArrowKeys(
  () => tabs.current?.steer !== undefined,
  (way) => tabs.current?.steer?.(way),
);
returnFocusToBoard(() => tabs.current?.steer !== undefined);
mount("connection", connectionTest());

const { upstream } = await setup();
if (upstream) {
  mount(
    "where",
    document.createTextNode(`Games are played on ${upstream}. The pony API has no list of them.`),
  );
} else {
  mount("list", list.element);
  list.keepFresh();
}
