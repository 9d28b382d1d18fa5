/** The tilt page: it joins the state, the components and the engine. */
import { Address } from "../common/address.js";
import { engine } from "../common/api.js";
import { BallView } from "../common/ball-view.js";
import { entriesOf, mover, paint, toggler } from "../common/cell-lists.js";
import { field, onSubmit } from "../common/controls.js";
import { box, el, find, mount, showPartsOf } from "../common/dom.js";
import { Draft } from "../common/draft.js";
import { draftPicker } from "../common/draft-picker.js";
import { returnFocusToBoard } from "../common/focus.js";
import { follow } from "../common/follow.js";
import { Loader } from "../common/loader.js";
import { cellText, Maze } from "../common/maze.js";
import { MazeEditor } from "../common/maze-editor.js";
import { PageState } from "../common/page-state.js";
import { Race } from "../common/race.js";
import { setup } from "../common/setup.js";
import { sharing } from "../common/sharing.js";
import { SourcePanel } from "../common/source-panel.js";
import { Track } from "../common/track.js";
import { undoControls } from "../common/undo.js";
import { CostSweep } from "./cost-sweep.js";
import { EventTable } from "./event-table.js";
import { EXAMPLES, randomEvents } from "./examples.js";
import { askTilt, tiltsOf } from "./many-balls.js";
import { Recorder } from "./recorder.js";

/** @import { MazeJson } from "../common/maze.js" */
/** @import { Offer } from "../common/setup.js" */
/** @import { TiltEvent } from "./event-table.js" */

/**
 * @typedef {object} TiltDraft
 * @property {MazeJson} board
 * @property {string} start one cell, or one for each ball
 * @property {string} holes
 * @property {TiltEvent[]} events
 * @property {string} period
 * @property {string} end_time
 */

const LISTS = ["start", "holes"];

/** @type {TiltDraft} */
const blank = {
  board: { maze: ["."] },
  start: "0,0",
  holes: "",
  events: [],
  period: "",
  end_time: "0",
};
const draft = new Draft(
  new PageState("tilt", { problem: null, pasted: "" }),
  blank,
  ({ start, holes, period }) =>
    entriesOf(start).length !== 1 || (holes + period).trim() ? "balls" : "tilt",
);
const address = new Address(draft);
const loader = new Loader(draft);
const view = new BallView();
const editor = new MazeEditor(view.board, () => paint(draft, view.board.maze, LISTS), {
  Start: mover(draft, "start"),
  Balls: toggler(draft, "start", LISTS),
  Holes: toggler(draft, "holes", LISTS),
});
const table = new EventTable(
  (events, gesture) => draft.change({ events }, gesture),
  async (times) => (await engine("tilt/times", { times })).times,
);
const recorder = new Recorder(draft, view, () => {
  editor.choose("");
  keepsPlace = false;
  refresh();
});
const race = new Race((solver, signal) =>
  engine(`${draft.kind}/solve`, { ...draft.value, solver }, signal),
);
const source = new SourcePanel(loader, EXAMPLES, {
  fields: [field("Balls", el("input", { name: "balls", value: "1" }))],
  generate: (values, signal) => engine("generate", values, signal),
});
const answer = find("#answer", HTMLElement);
/** After an edit the playhead stays, unless it was at the end or the maze is another. */
let keepsPlace = false;

/** @type {Record<string, Offer> | undefined} */
let offers = undefined;

/**
 * @param {TiltDraft} problem
 * @param {AbortSignal} signal
 */
function question(problem, signal) {
  return draft.kindOf(problem) === "balls"
    ? askTilt(problem, undefined, signal)
    : engine("tilt/trajectory", { ...problem, ...recorder.overrides() }, signal);
}

/** @param {number} event */
function highlight(event) {
  const isScrubbing =
    view.transport.isPlaying || view.transport.element.contains(document.activeElement);
  table.highlight(event, event >= 0 && (recorder.isOn || isScrubbing));
}

const { refresh, errors } = follow(draft, question, answer, {
  onReply(reply) {
    const tick = keepsPlace && !view.transport.isAtEnd ? view.transport.tick : Infinity;
    if (draft.kind === "balls") {
      recorder.setHorizon(null);
      const { length, source } = tiltsOf(draft.value, reply);
      // The tools work on the board as it begins.
      view.setRolls(length, source, editor.isOn ? 0 : tick);
      answer.textContent = `The end: ${reply.answer}.`;
      return;
    }
    recorder.setHorizon(BigInt(reply.horizon));
    view.setTrack(new Track(reply.start, reply.stretches), tick);
    answer.textContent = recorder.isOn
      ? "Recording…"
      : `The ball ends at ${cellText(reply.position)}.`;
  },
  onRefusal({ field: name }) {
    recorder.setHorizon(null);
    view.clear();
    answer.textContent = "";
    const isTyping = document.activeElement?.closest(".events");
    if (name.startsWith("events.") && !isTyping) table.turnTo(Number(name.split(".")[1]));
  },
});

/** @param {TiltDraft} [before] */
function render(before) {
  if (draft.value.board !== before?.board) view.board.setMaze(Maze.fromJson(draft.value.board));
  keepsPlace = draft.value.board === before?.board;
  table.setEvents(draft.value.events);
  showPartsOf(draft.kind);
  race.reset(offers?.[draft.kind]);
  return refresh();
}

view.onMoment = ({ index }) => {
  // The time before the first event is a stretch of its own.
  const opening =
    view.track.stretches[0]?.tilt === "flat" && draft.value.events[0]?.[0] !== "0" ? 1 : 0;
  highlight(index - opening);
};
view.onRoll = ({ event = -1 }) => highlight(event);
editor.onTool = () => draft.kind === "balls" && view.transport.seek(0);

const random = find("#random", HTMLFormElement);
const randomErrors = loader.errorsIn(random);
onSubmit(random, (values) =>
  randomErrors.watch(() => loader.load((signal) => randomEvents(values, signal))),
);

for (const name of [...LISTS, "period", "end_time"])
  draft.bind(find(`[name=${name}]`, HTMLInputElement));
draft.onChange(render);
table.onRender = () => errors.place();
returnFocusToBoard(() => recorder.isOn);
mount("drafts", draftPicker(address));
mount("tools", editor.element);
// Above the readout, whose changing length would move the pad under a finger.
view.board.element.after(recorder.steering);
mount("view", view.element, box("row", ...undoControls(draft)));
mount("source", source.element);
mount("keeping", sharing(address));
mount("events", table.element);
mount("recorder", recorder.element);
mount("race", race.element);
mount("cost", new CostSweep(draft).element);
if (!draft.isNew) render();

offers = (await setup()).solvers;
race.reset(offers[draft.kind]);
await source.begin();
