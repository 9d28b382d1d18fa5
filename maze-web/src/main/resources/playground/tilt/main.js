/** The tilt page: it joins the state, the components and the engine. */
import { Address } from "../common/address.js";
import { engine } from "../common/api.js";
import { BallView } from "../common/ball-view.js";
import { onSubmit } from "../common/controls.js";
import { box, find, mount } from "../common/dom.js";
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
import { EXAMPLES } from "./examples.js";
import { Recorder } from "./recorder.js";

/** @import { MazeJson } from "../common/maze.js" */
/** @import { TiltEvent } from "./event-table.js" */
/** @typedef {{board: MazeJson, start: string, events: TiltEvent[], end_time: string}} TiltDraft */

/** @type {Draft<TiltDraft>} */
const draft = new Draft(
  new PageState("tilt", { problem: null, pasted: "" }),
  /** @type {TiltDraft} */ ({ board: { maze: ["."] }, start: "0,0", events: [], end_time: "0" }),
);
const address = new Address(draft);
const loader = new Loader(draft);
const view = new BallView();
const editor = new MazeEditor(view.board, () => draft.change({ board: view.board.maze.toJson() }), {
  Start: (cell) => draft.change({ start: cell.join() }),
});
const table = new EventTable((events, gesture) => draft.change({ events }, gesture));
const recorder = new Recorder(draft, view, () => {
  editor.choose("");
  keepsPlace = false;
  refresh();
});
const race = new Race((solver, signal) =>
  engine(`${draft.kind}/solve`, { ...draft.value, solver }, signal),
);
const source = new SourcePanel(loader, EXAMPLES, {
  fields: [],
  generate: (values, signal) => engine("generate", values, signal),
});
const answer = find("#answer", HTMLElement);
/** After an edit the playhead stays, unless it was at the end or the maze is another. */
let keepsPlace = false;

const { refresh, errors } = follow(draft, "tilt/trajectory", answer, {
  overrides: () => recorder.overrides(),
  onReply(reply) {
    recorder.setHorizon(BigInt(reply.horizon));
    const { tick } = view.transport;
    view.setTrack(
      new Track(reply.start, reply.stretches),
      keepsPlace && tick < view.track.length ? tick : Infinity,
    );
    answer.textContent = recorder.isOn
      ? "Recording…"
      : `The ball ends at ${cellText(reply.position)}.`;
  },
  onRefusal({ field }) {
    recorder.setHorizon(null);
    view.clear();
    answer.textContent = "";
    const isTyping = document.activeElement?.closest(".events");
    if (field.startsWith("events.") && !isTyping) table.turnTo(Number(field.split(".")[1]));
  },
});

/** @param {TiltDraft} [before] */
function render(before) {
  if (draft.value.board !== before?.board) view.board.setMaze(Maze.fromJson(draft.value.board));
  keepsPlace = draft.value.board === before?.board;
  table.setEvents(draft.value.events);
  race.reset();
  return refresh();
}

view.onMoment = ({ index }) => {
  // The time before the first event is a stretch of its own.
  const opening =
    view.track.stretches[0]?.tilt === "flat" && draft.value.events[0]?.[0] !== "0" ? 1 : 0;
  const isScrubbing =
    view.transport.isPlaying || view.transport.element.contains(document.activeElement);
  table.highlight(
    index - opening,
    recorder.isOn || (isScrubbing && !document.activeElement?.closest(".events")),
  );
};

const random = find("#random", HTMLFormElement);
const randomErrors = loader.errorsIn(random);
onSubmit(random, (values) =>
  randomErrors.watch(() => loader.load((signal) => engine("tilt/events", values, signal))),
);

draft.bind(find("[name=start]", HTMLInputElement));
draft.bind(find("[name=end_time]", HTMLInputElement));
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

race.reset((await setup()).solvers.tilt);
await source.begin();
