/** The pony API, and its games as the page holds them. */
import { Refusal, request, Unavailable } from "../common/api.js";
import { LEFT, Maze, TOP } from "../common/maze.js";
import { setup } from "../common/setup.js";

/** @import { Cell } from "../common/maze.js" */
/** @typedef {{maze: Maze, exit: Cell, difficulty: number}} Setting */
/** @typedef {{pony: Cell, domokun: Cell, result: string, picture: string}} Position */

const GAMES = "/pony-challenge/maze";

/** @type {Record<string, string>} */
const PICTURES = {
  won: "/eW91X3NhdmVkX3RoZV9wb255.jpg",
  lost: "/eW91X2tpbGxlZF90aGVfcG9ueQ==.jpg",
};

/** These words, with status 404, are the API's own answer for a game that it does not have. */
const GONE = /maze with that id is not found/i;

/** The server does not know a game. */
class Gone extends Refusal {}

const OF_SIZE = /dimensions|width/i;

/** The API refuses in plain text, whose words tell the field. @type {[RegExp, string][]} */
const FIELDS = [
  [OF_SIZE, "width"],
  [/height/i, "height"],
  [/difficulty/i, "difficulty"],
  [/ponies|name/i, "name"],
  [/loops/i, "loops"],
  [/seed/i, "seed"],
];

/**
 * @param {Record<string, string>} form
 * @returns {Promise<string>} the game's id
 */
export async function create(form) {
  const { name, width, height, difficulty, loops, seed } = form;
  // A number's field gives nothing for what is not a number.
  const blank = ["width", "height", "difficulty", "loops"].find((field) => form[field] === "");
  if (blank) throw new Refusal("this needs a number", blank);
  const fraction = ["width", "height", "difficulty"].find((field) => Number(form[field]) % 1);
  if (fraction) throw new Refusal("this needs a whole number", fraction);
  const body = {
    "maze-width": Number(width),
    "maze-height": Number(height),
    "maze-player-name": name,
    difficulty: Number(difficulty),
    // Our additions are left out unless they are used, so any server can read it.
    ...(Number(loops) ? { loops: Number(loops) } : {}),
    ...(seed?.trim() ? { seed } : {}),
  };
  try {
    const { maze_id: id } = await request(GAMES, body);
    if (typeof id !== "string")
      throw new Unavailable("the answer is not the pony API's: it has no maze_id");
    return id;
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
    const named = FIELDS.find(([words]) => words.test(error.message))?.[1];
    const names = named === "name" ? `; they are ${(await setup()).ponies.join(", ")}` : "";
    throw new Refusal(
      error.message + names,
      named === "width" && Number(width) >= 15 && Number(width) <= 25 ? "height" : named,
      error.status,
    );
  }
}

/** Asks for a maze of no cells. A pony API refuses that in its own words, and so keeps no game. */
export async function testConnection() {
  const none = { "maze-width": 0, "maze-height": 0, "maze-player-name": "Spike", difficulty: 0 };
  try {
    await request(GAMES, none);
  } catch (error) {
    if (error instanceof Refusal && error.status === 400 && OF_SIZE.test(error.message)) return;
    throw asForeign(error);
  }
  throw new Unavailable("the answer is not the pony API's: it accepts a maze of no size");
}

/**
 * Returns whether the server said that it has no such game.
 * @param {unknown} error
 */
export function isGone(error) {
  return error instanceof Gone;
}

/**
 * Turns a refusal that is not the API's own, such as a gateway's, into a fault that may pass.
 * @param {unknown} error
 */
function asForeign(error) {
  return error instanceof Refusal && !(error instanceof Unavailable)
    ? new Unavailable(`the answer is not the pony API's (status ${error.status}): ${error.message}`)
    : error;
}

/**
 * Asks about a game. The page's questions are sound, so the API refuses one only if the game is gone.
 * @param {string} path
 * @param {object} [body]
 */
function askOfGame(path, body) {
  return request(path, body).catch((error) => {
    const isUnknown = error instanceof Refusal && error.status === 404 && GONE.test(error.message);
    throw isUnknown
      ? new Gone("the server has no game with that id; a restart ends its games", "", error.status)
      : asForeign(error);
  });
}

/**
 * Returns the turns played, which only our own server tells.
 * @param {string} id
 * @returns {Promise<number | undefined>}
 */
export async function turnsOf(id) {
  return (await setup()).upstream
    ? undefined
    : (await askOfGame(`/api/games/${encodeURIComponent(id)}`)).turns;
}

/**
 * Finds a game's id in what people paste: the API's reply, any of the game's URLs, the line that
 * chase prints, or the id with its quotes.
 * @param {string} text
 */
export function idIn(text) {
  const named = /(?:maze_id\W+|\/(?:maze|games)\/|^\s*game\s+["']?)([^\s"'/?#,}]+)/i.exec(text);
  return (
    named?.[1] ??
    text
      .replace(/["'\s]|\/+$/g, "")
      .split("/")
      .at(-1)
  );
}

/** @param {Position} position */
export function placesOf({ pony, domokun, result }) {
  return [pony, domokun, result].join(" ");
}

/**
 * @param {string} id
 * @returns {Promise<{setting: Setting, position: Position}>}
 */
export async function read(id) {
  const state = await askOfGame(`${GAMES}/${encodeURIComponent(id)}`);
  const [cols, rows] = Array.isArray(state.size) ? state.size : [];
  const cells = [state.pony?.[0], state.domokun?.[0], state["end-point"]?.[0]];
  if (
    !Array.isArray(state.data) ||
    !state.data.every(Array.isArray) ||
    state.data.length !== rows * cols ||
    !cells.every(Number.isInteger)
  ) {
    throw new Unavailable("the reply is not a state of the pony API");
  }
  const maze = new Maze(rows, cols);
  state.data.forEach((/** @type {string[]} */ sides, /** @type {number} */ index) => {
    maze.walls[index] =
      (index >= cols && sides.includes("north") ? TOP : 0) |
      (index % cols && sides.includes("west") ? LEFT : 0);
  });
  const [pony, domokun, exit] = cells.map((index) => maze.cellAt(index));
  const told = String(state["game-state"]?.state).toLowerCase();
  return {
    setting: { maze, exit, difficulty: state.difficulty },
    position: position(pony, domokun, told === "over" ? "lost" : told),
  };
}

/**
 * @param {string} id
 * @param {string} direction
 * @returns {Promise<string>} what the server said of the move
 */
export async function move(id, direction) {
  return String(
    (await askOfGame(`${GAMES}/${encodeURIComponent(id)}`, { direction }))["state-result"],
  );
}

/**
 * @param {string} id
 * @returns {Promise<{setting: Setting, positions: Position[]}>}
 */
export async function replay(id) {
  const game = await askOfGame(`/api/games/${encodeURIComponent(id)}/replay`);
  /** @type {[string, Cell, Cell][]} */
  const turns = [["", game.pony, game.domokun], ...game.turns];
  return {
    setting: { maze: Maze.fromEngine(game), exit: game.exit, difficulty: game.difficulty },
    positions: turns.map(([, pony, domokun], turn) =>
      position(pony, domokun, turn === turns.length - 1 ? game.result : ""),
    ),
  };
}

/**
 * @param {Cell} pony
 * @param {Cell} domokun
 * @param {string} result
 * @returns {Position}
 */
function position(pony, domokun, result) {
  const isOver = result === "won" || result === "lost";
  return { pony, domokun, result: isOver ? result : "", picture: isOver ? PICTURES[result] : "" };
}
