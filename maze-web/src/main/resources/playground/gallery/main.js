/** Shows each component in each of its states, from the samples here and without the engine. */
import { ChaseView } from "../chase/chase-view.js";
import { GameList } from "../chase/game-list.js";
import { Refusal } from "../common/api.js";
import { BallView } from "../common/ball-view.js";
import { Board } from "../common/board.js";
import { button, choice, field } from "../common/controls.js";
import { box, el, find } from "../common/dom.js";
import { DraftPicker } from "../common/draft-picker.js";
import { ErrorSlot } from "../common/errors.js";
import { Maze } from "../common/maze.js";
import { MazeEditor } from "../common/maze-editor.js";
import { pad } from "../common/pad.js";
import { LINK, OWN } from "../common/page-state.js";
import { Race } from "../common/race.js";
import { Track } from "../common/track.js";
import { SearchPanel } from "../route/search-panel.js";
import { CostChart } from "../tilt/cost-chart.js";
import { EventTable } from "../tilt/event-table.js";
import {
  BLOCKS,
  CROWDS,
  GAMES,
  PLAN,
  POSITIONS,
  SEARCH,
  speckled,
  STRETCHES,
  THIN,
} from "./samples.js";

const nothing = () => {};

/**
 * @param {string} title
 * @param {Node[]} parts
 */
function addCard(title, ...parts) {
  const card = el("section", { className: "card" }, el("h2", {}, title), ...parts);
  find("#gallery", HTMLElement).append(card);
  return card;
}

/** @param {Maze} maze */
function boardOf(maze) {
  const board = new Board();
  board.setMaze(maze);
  return board;
}

const marked = boardOf(Maze.fromJson(BLOCKS));
marked.place("start", [0, 0]);
marked.place("goal", [2, 1]);
marked.trace("plan", [
  [0, 0],
  [0, 4],
  [2, 4],
  [2, 1],
]);
addCard("Board: blocks, a start and a goal", marked.element);
addCard("Board: thin walls", boardOf(Maze.fromJson(THIN)).element);
const large = boardOf(speckled(600, 1000));
large.place("ball", [300, 500]);
addCard("Board: 600 × 1000", large.element);

const edited = boardOf(Maze.fromJson(BLOCKS));
const editor = new MazeEditor(edited, () => edited.setMaze(edited.maze), {
  Start: (cell) => edited.place("start", cell),
});
editor.choose("Blocks");
edited.surface.classList.add("demo");
addCard("Board: being edited", editor.element, edited.element);

for (const [state, tick] of Object.entries({
  rolling: 2,
  resting: 13,
  "at the end": Infinity,
  "no valid problem": -1,
})) {
  const view = new BallView();
  view.board.setMaze(Maze.fromJson(BLOCKS));
  view.setTrack(new Track([0, 0], STRETCHES), tick);
  if (tick < 0) view.clear();
  addCard(`Ball: ${state}`, view.element);
}

for (const [state, { maze, roll, tick }] of Object.entries(CROWDS)) {
  const view = new BallView();
  view.board.setMaze(maze);
  view.setRolls(1, async () => roll, tick);
  addCard(state, view.element);
}

for (const state of ["some", "none", "a mistake"]) {
  const table = new EventTable(
    (events) => table.setEvents(events),
    async (times) => times.map((time) => String(Number(time) || 0)),
  );
  if (state !== "none")
    table.setEvents([
      ["0", "right"],
      [state === "some" ? "4" : "soon", "down"],
      ["1e9", "left"],
    ]);
  table.highlight(0, false);
  const card = addCard(`Events: ${state}`, table.element);
  if (state === "a mistake")
    new ErrorSlot(card).show(
      new Refusal('"soon" is not a number; write one such as 5, 1e9 or 10^9', "events.1"),
    );
}

const race = new Race(async () => ({ status: "" }));
race.reset({
  names: ["right", "wrong", "slow", "busy", "waiting"],
  descriptions: ["a solver's own line on its method", "", "", "", ""],
});
race.show(0, { answer: "[2, 1]", right: true, seconds: 3.1e-5, operations: 412_000 });
race.show(1, { answer: "[2, 0]", right: false, seconds: 0.52, uncounted: "over 10^9" });
race.show(2, { failure: "it took over 5.00 s for one case" });
race.show(3, { status: "running…" });
race.element.querySelector("button")?.toggleAttribute("disabled");
addCard("Solvers", race.element);

const chart = new CostChart();
chart.show(
  [4, 5, 6, 7, 8],
  [
    { name: "climbs", counts: [2e5, 2e6, 2e7, 2e8], stop: "over 10^9" },
    { name: "level", counts: [4e4, 5e4, 5e4, 5e4, 5e4] },
    { name: "python", counts: [], stop: "not counted" },
    { name: "waiting", counts: [] },
  ],
);
addCard("Cost against the end time", chart.element);

const search = new SearchPanel("bfs");
search.setProblem(Maze.fromJson(BLOCKS), [0, 0], [[2, 1]]);
search.setSearch(SEARCH);
search.show(Infinity);
addCard("A planner's search", search.element);

for (const [state, { position, chances }] of Object.entries(POSITIONS)) {
  const view = new ChaseView({ maze: Maze.fromJson(THIN), exit: [3, 5], difficulty: 5 }, true);
  view.show(position, `Turn ${chances.length - 1}`);
  view.showPlan(position.pony, position.result ? null : PLAN);
  view.odds.show(chances);
  addCard(`Chase: ${state}`, view.element);
}

for (const games of [GAMES, []]) {
  const list = new GameList(nothing, nothing);
  list.show(games, 0, games.length);
  addCard(games.length ? "Games: some" : "Games: none", list.element);
}

const pickers = [OWN, LINK, "copy"].map((current) => {
  const picker = new DraftPicker(nothing, nothing);
  picker.show(current, true, [{ id: "copy", source: "link", created: 0 }]);
  return picker.element;
});
addCard("Drafts: one's own, a link and a copy", ...pickers);

addCard(
  "Controls",
  box(
    "row",
    button("Primary", nothing, "primary"),
    button("Plain", nothing),
    Object.assign(button("Chosen", nothing), { ariaPressed: "true" }),
    Object.assign(button("Off", nothing), { disabled: true }),
  ),
  box(
    "row",
    field("Text", el("input", { value: "1e9" })),
    field("Choice", choice("sample", ["up", "down"])),
  ),
  pad({ up: "Up", down: "Down", left: "Left", right: "Right", flat: "Flat" }, nothing),
);

// The sample error has scrolled itself into view.
scrollTo(0, 0);
