/** The route page: it joins the state, the components and the engine. */

import { Address } from "../common/address.js";
import { engine, oneAtATime } from "../common/api.js";
import { BallView } from "../common/ball-view.js";
import { entriesOf, mover, paint, toggler } from "../common/cell-lists.js";
import { button, field } from "../common/controls.js";
import { box, el, find, mount, showPartsOf } from "../common/dom.js";
import { Draft } from "../common/draft.js";
import { draftPicker } from "../common/draft-picker.js";
import { ErrorSlot, notices } from "../common/errors.js";
import { keepFocus, returnFocusToBoard } from "../common/focus.js";
import { follow } from "../common/follow.js";
import { Loader } from "../common/loader.js";
import { Maze } from "../common/maze.js";
import { MazeEditor } from "../common/maze-editor.js";
import { PageState } from "../common/page-state.js";
import { Race } from "../common/race.js";
import { setup } from "../common/setup.js";
import { sharing } from "../common/sharing.js";
import { SourcePanel } from "../common/source-panel.js";
import { undoControls } from "../common/undo.js";
import { Attempt } from "./attempt.js";
import { EXAMPLES } from "./examples.js";
import { RoutePuzzle } from "./route-puzzle.js";
import { SearchRace } from "./search-race.js";
import { askPlan, SinkPuzzle } from "./sink-puzzle.js";

/** @import { Drafting } from "../common/draft.js" */
/** @import { MazeJson } from "../common/maze.js" */
/** @import { Offer } from "../common/setup.js" */

/**
 * @typedef {object} RouteDraft With several balls or any blocker it is a sink puzzle.
 * @property {MazeJson} board
 * @property {string} start one cell, or one for each ball
 * @property {string} goals which are a sink puzzle's holes
 * @property {string} blockers
 * @property {string} moves
 * @property {string} arrive
 * @property {string} minimize
 */

/**
 * @typedef {object} Puzzle A valid problem on the board.
 * @property {string} answer
 * @property {(isByHand: boolean) => void} show
 * @property {(mine: any) => string} showTry returns the score
 * @property {(ways: string[]) => Promise<string>} [hint]
 */

/** @typedef {Drafting<RouteDraft> & {byHand: boolean, ways: string[], racing: boolean, planners: string[]}} RouteState */

/** A share of rocks that is within this many points of the one asked for needs no word. */
const ROCKS_BY_CHANCE = 5;

const LISTS = ["start", "goals", "blockers"];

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
  blockers: "",
  moves: "roll",
  arrive: "pass",
  minimize: "tilts",
};
const draft = new Draft(
  state,
  blank,
  ({ start, blockers }) => (entriesOf(start).length > 1 || blockers.trim() ? "sink" : "route"),
  { ways: [] },
);
const address = new Address(draft);
const view = new BallView();
const attempt = new Attempt(draft);
const editor = new MazeEditor(view.board, () => paint(draft, view.board.maze, LISTS), {
  Start: mover(draft, "start"),
  Goal: (cell) =>
    draft.kind === "sink" ? mover(draft, "goals")(cell) : draft.change({ goals: cell.join() }),
  Balls: toggler(draft, "start", LISTS),
  Blockers: toggler(draft, "blockers", LISTS),
  Holes: toggler(draft, "goals", LISTS),
});
const race = new Race((solver, signal) =>
  engine(`${draft.kind}/solve`, { ...draft.value, solver }, signal),
);
const searches = new SearchRace(state, (cell) => {
  const maze = Maze.fromJson(draft.value.board);
  if (maze.contains(cell)) maze.blocks[maze.indexOf(cell)] ^= 1;
  draft.change({ board: maze.toJson() });
});
const source = new SourcePanel(new Loader(draft), EXAMPLES, {
  fields: [field("Least tilts", el("input", { name: "least", value: "8" }))],
  generate,
});
const answer = find("#answer", HTMLElement);
const byHand = button("Try it by hand", () => state.set({ byHand: true }));
const watching = button("Watch the best plan", () => state.set({ byHand: false }));

/** @type {Puzzle | null} */
let puzzle = null;
/** @type {Record<string, Offer> | undefined} */
let offers = undefined;

/**
 * @param {Record<string, string>} values
 * @param {AbortSignal} signal
 */
async function generate(values, signal) {
  const { moves, arrive, minimize } = draft.value;
  const made = await engine("route/generate", { moves, arrive, minimize, ...values }, signal);
  const { blocks } = Maze.fromJson(made.board);
  const percent = Math.round((100 * blocks.filter(Boolean).length) / blocks.length);
  const hasDrifted =
    values.algorithm === "rocks" &&
    values.walls === "blocks" &&
    Math.abs(percent - Number(values.percent)) > ROCKS_BY_CHANCE;
  const note = `It has ${percent}% rocks, not ${values.percent}%. Rocks fall by chance, and are then moved or removed until the puzzle needs that many tilts.`;
  return hasDrifted ? { ...made, note } : made;
}

function showMode() {
  const isByHand = state.value.byHand;
  keepFocus(isByHand ? view.transport.element : attempt.element);
  attempt.element.hidden = !isByHand;
  view.transport.element.hidden = isByHand;
  byHand.ariaPressed = String(isByHand);
  watching.ariaPressed = String(!isByHand);
  if (!isByHand) attempt.end();
  puzzle?.show(isByHand);
  if (puzzle && isByHand) attempt.begin(puzzle);
}

const planErrors = new ErrorSlot(notices);
/** @type {() => Promise<void>} */
const planSoon = oneAtATime(() => planErrors.attend(planSink, planSoon));

async function planSink() {
  const sink = puzzle;
  if (!(sink instanceof SinkPuzzle) || sink.best) return;
  sink.best = await draft.unlessChanged(() => askPlan(sink.problem));
  answer.textContent = sink.answer;
  if (state.value.byHand) attempt.begin(sink);
  else sink.show(false);
}

/**
 * @param {RouteDraft} problem
 * @param {AbortSignal} signal
 */
function question(problem, signal) {
  return engine(draft.kindOf(problem) === "sink" ? "sink/try" : "route/best", problem, signal);
}

const { refresh } = follow(draft, question, answer, {
  onReply(reply) {
    const isSink = draft.kind === "sink";
    puzzle = new (isSink ? SinkPuzzle : RoutePuzzle)(view, draft.value, reply);
    answer.textContent = puzzle.answer;
    showMode();
    planSoon();
    searches.setPuzzle(
      isSink ? null : { problem: draft.value, start: reply.start, goals: reply.goals },
    );
  },
  onRefusal() {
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
  puzzle = null;
  showPartsOf(draft.kind);
  race.reset(offers?.[draft.kind]);
  refresh();
}

for (const name of LISTS) draft.bind(find(`[name=${name}]`, HTMLInputElement));
for (const name of ["moves", "arrive", "minimize"])
  draft.bind(find(`[name=${name}]`, HTMLSelectElement));
draft.onChange(render);
// The tools work on the puzzle as it begins.
editor.onTool = () => draft.kind === "sink" && state.set({ byHand: true, ways: [] });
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

offers = (await setup()).solvers;
race.reset(offers[draft.kind]);
searches.setPlanners(offers.route.names);
await source.begin();
