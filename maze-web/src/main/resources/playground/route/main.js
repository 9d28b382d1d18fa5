/** The route page: it joins the state, the components and the engine. */

import { Address } from "../common/address.js";
import { engine } from "../common/api.js";
import { BallView } from "../common/ball-view.js";
import { button, field } from "../common/controls.js";
import { box, el, find, mount } from "../common/dom.js";
import { Draft } from "../common/draft.js";
import { draftPicker } from "../common/draft-picker.js";
import { keepFocus, returnFocusToBoard } from "../common/focus.js";
import { follow } from "../common/follow.js";
import { Loader } from "../common/loader.js";
import { Maze } from "../common/maze.js";
import { MazeEditor } from "../common/maze-editor.js";
import { PageState } from "../common/page-state.js";
import { Race } from "../common/race.js";
import { setup } from "../common/setup.js";
import { sharing } from "../common/sharing.js";
import { exampleFile, SourcePanel } from "../common/source-panel.js";
import { Track } from "../common/track.js";
import { undoControls } from "../common/undo.js";
import { Attempt } from "./attempt.js";
import { SearchRace } from "./search-race.js";

/** @import { Drafting } from "../common/draft.js" */
/** @import { Cell, MazeJson } from "../common/maze.js" */
/** @import { Plan } from "./attempt.js" */

/** @typedef {{board: MazeJson, start: string, goals: string, moves: string, arrive: string, minimize: string}} RouteDraft */
/** @typedef {Drafting<RouteDraft> & {byHand: boolean, ways: string[], racing: boolean, planners: string[]}} RouteState */

const state = new PageState(
  "route",
  /** @type {RouteState} */ ({
    problem: null,
    pasted: "",
    byHand: true,
    ways: [],
    racing: false,
    planners: ["dfs", "bfs", "astar", "jump"],
  }),
);
/** @type {RouteDraft} */
const blank = {
  board: { maze: ["."] },
  start: "0,0",
  goals: "0,0",
  moves: "roll",
  arrive: "pass",
  minimize: "tilts",
};
const draft = new Draft(state, blank, { ways: [] });
const address = new Address(draft);
const view = new BallView();
const attempt = new Attempt(state, view);
const editor = new MazeEditor(view.board, () => draft.change({ board: view.board.maze.toJson() }), {
  Start: (cell) => draft.change({ start: cell.join() }),
  Goal: (cell) => draft.change({ goals: cell.join() }),
});
const race = new Race((solver, signal) =>
  engine(`${draft.kind}/solve`, { ...draft.value, solver }, signal),
);
const searches = new SearchRace(state, (cell) => {
  const maze = Maze.fromJson(draft.value.board);
  if (maze.contains(cell)) maze.blocks[maze.indexOf(cell)] ^= 1;
  draft.change({ board: maze.toJson() });
});
const source = new SourcePanel(
  new Loader(draft),
  [
    exampleFile("route", "ice.txt", "On the ice"),
    exampleFile("route", "ice-hard.txt", "Thin ice: over twenty tilts"),
    exampleFile("route", "micromouse.txt", "A micromouse maze", {
      rules: { moves: "steer", minimize: "cells" },
    }),
  ],
  {
    fields: [field("Least tilts", el("input", { name: "least", value: "8" }))],
    generate,
  },
);
const answer = find("#answer", HTMLElement);
const byHand = button("Try it by hand", () => state.set({ byHand: true }));
const watching = button("Watch the best plan", () => state.set({ byHand: false }));

/** @type {(Plan & {goals: Cell[]}) | null} */
let best = null;

/**
 * @param {Record<string, string>} values
 * @param {AbortSignal} signal
 */
function generate(values, signal) {
  const { moves, arrive, minimize } = draft.value;
  return engine("route/generate", { moves, arrive, minimize, ...values }, signal);
}

function showMode() {
  const isByHand = state.value.byHand;
  keepFocus(isByHand ? view.transport.element : attempt.element);
  attempt.element.hidden = !isByHand;
  view.transport.element.hidden = isByHand;
  byHand.ariaPressed = String(isByHand);
  watching.ariaPressed = String(!isByHand);
  if (best) view.setTrack(new Track(best.start, isByHand ? [] : best.stretches), 0);
  view.board.trace(
    "plan",
    best && !isByHand ? [best.start, ...best.stretches.map(({ to }) => to)] : [],
  );
  if (best && isByHand) attempt.begin(draft.value, best);
  else if (best?.found) view.transport.play();
}

const { refresh } = follow(draft, "route/best", answer, {
  onReply(reply) {
    best = reply;
    view.board.place("goal", ...reply.goals);
    answer.textContent = reply.found
      ? `The best plan: tilts ${reply.tilts}, cells ${reply.cells}.`
      : `There is no route; ${reply.advice}.`;
    showMode();
    searches.setPuzzle({ problem: draft.value, start: reply.start, goals: reply.goals });
  },
  onRefusal() {
    best = null;
    answer.textContent = "";
    attempt.end();
    view.clear();
    view.board.place("goal");
    view.board.trace("plan", []);
    searches.showFaulty(Maze.fromJson(draft.value.board));
  },
});

/** @param {RouteDraft} [before] */
function render(before) {
  if (draft.value.board !== before?.board) view.board.setMaze(Maze.fromJson(draft.value.board));
  race.reset();
  refresh();
}

for (const name of ["start", "goals"]) draft.bind(find(`[name=${name}]`, HTMLInputElement));
for (const name of ["moves", "arrive", "minimize"])
  draft.bind(find(`[name=${name}]`, HTMLSelectElement));
draft.onChange(render);
state.onChange((before) => before.byHand !== state.value.byHand && showMode());
returnFocusToBoard(() => true);
mount("drafts", draftPicker(address));
mount("tools", editor.element);
view.board.element.after(box("row", byHand, watching));
mount("view", view.element, attempt.element, box("row", ...undoControls(draft)));
mount("source", source.element);
mount("keeping", sharing(address));
mount("searches", searches.element);
mount("race", race.element);
showMode();
if (!draft.isNew) render();

const { solvers } = await setup();
race.reset(solvers.route);
searches.setPlanners(solvers.route.names);
await source.begin();
