/** The route page: it joins the draft, the components and the engine. */
import { setup } from "../common/api.js";
import { BallView } from "../common/ball-view.js";
import { button, field } from "../common/controls.js";
import { box, el, find, mount } from "../common/dom.js";
import { Draft } from "../common/draft.js";
import { follow } from "../common/follow.js";
import { keeping } from "../common/keeping.js";
import { Maze } from "../common/maze.js";
import { MazeEditor } from "../common/maze-editor.js";
import { Race } from "../common/race.js";
import { SourcePanel } from "../common/source-panel.js";
import { Track } from "../common/track.js";
import { Attempt } from "./attempt.js";

/** @import { Cell } from "../common/maze.js" */
/** @import { Plan } from "./attempt.js" */

const draft = new Draft("route", {
  board: { maze: ["."] },
  start: "0,0",
  goals: "0,0",
  moves: "roll",
  arrive: "pass",
  minimize: "tilts",
});
const view = new BallView();
const attempt = new Attempt(view);
const editor = new MazeEditor(view.board, () => draft.change({ board: view.board.maze.toJson() }), {
  Start: (cell) => draft.change({ start: cell.join() }),
  Goal: (cell) => draft.change({ goals: cell.join() }),
});
const race = new Race((await setup()).solvers.route.names, "route/solve", () => draft.value);
const source = new SourcePanel(
  draft,
  [
    ["ice.txt", "On the ice"],
    ["ice-hard.txt", "Thin ice: over twenty tilts"],
    ["micromouse.txt", "A micromouse maze"],
  ],
  {
    route: "route/generate",
    fields: [field("Least tilts", el("input", { name: "least", value: "8" }))],
    sends: ["moves", "arrive", "minimize"],
  },
);
const answer = find("#answer", HTMLElement);
const byHand = button("Try it by hand", () => setMode(true));
const watching = button("Watch the best plan", () => setMode(false));

/** @type {(Plan & {goals: Cell[]}) | null} */
let best = null;

/** @param {boolean} isByHand */
function setMode(isByHand) {
  attempt.isOn = isByHand;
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

const refresh = follow(draft, "route/best", find("#problem", HTMLElement), {
  onReply(reply) {
    best = reply;
    view.board.place("goal", ...reply.goals);
    answer.textContent = reply.found
      ? `The best plan: tilts ${reply.tilts}, cells ${reply.cells}.`
      : `There is no route; ${reply.advice}.`;
    setMode(attempt.isOn);
  },
  onRefusal() {
    best = null;
    answer.textContent = "";
    attempt.end();
    view.clear();
    view.board.place("goal");
    view.board.trace("plan", []);
  },
});

/** @param {typeof draft.value} [before] */
function render(before) {
  if (draft.value.board !== before?.board) view.board.setMaze(Maze.fromJson(draft.value.board));
  race.reset();
  refresh();
}

for (const name of ["start", "goals"]) draft.bind(find(`[name=${name}]`, HTMLInputElement));
for (const name of ["moves", "arrive", "minimize"])
  draft.bind(find(`[name=${name}]`, HTMLSelectElement));
draft.onChange(render);
mount("tools", editor.element);
mount("view", view.element, attempt.element, box("row", byHand, watching));
mount("source", source.element);
mount("keeping", keeping(draft));
mount("race", race.element);
setMode(true);
if (!draft.isNew) render();
await source.begin();
