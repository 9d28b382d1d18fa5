// Holds a JavaScript function in a child process, and speaks the lines that HostMessages.java
// describes. Its arguments are the memory limit in MB and the solution's file.
// It must run on Node 12, which Ubuntu 22.04 installs: that has no ??, ?. or top-level await.
import { Console } from "node:console";
import { readFileSync, writeFileSync, writeSync } from "node:fs";
import { basename, resolve } from "node:path";
import { argv, exit, hrtime, stdin, versions } from "node:process";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { pathToFileURL, URL } from "node:url";
import { Buffer } from "node:buffer";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

const STACK_MEGABYTES = 64;
const LEETCODE_NAMES = ["hasPath", "findShortestWay", "shortestDistance"];

/** A fault whose kind the judge knows by name. */
class Fault extends Error {
  /** @param {string} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @param {Buffer} bytes */
function write(bytes) {
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      // Node may have made the pipe non-blocking, and then a full pipe is no fault.
      if (/** @type {{code?: string}} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {string} word @param {string} text */
function send(word, text) {
  write(Buffer.from(`\n@tiltyard ${word} ${Buffer.from(text).toString("base64")}\n`));
}

/**
 * A file need not export its function, so a copy of it ends by handing over all that it declares.
 * @param {string} file
 * @returns {Promise<Map<string, Function>>}
 */
async function functionsIn(file) {
  const text = readFileSync(file, "utf8");
  const names = [...text.matchAll(/\b(?:function|class|const|let|var)\s+([\w$]+)/g)].map(
    (match) => match[1],
  );
  const copy = file + (/^\s*(?:import|export)\s/m.test(text) ? ".mjs" : ".cjs");
  writeFileSync(copy, `${text}\n;globalThis.tiltyardLookUp = (name) => eval(name);`);
  const exported = await import(pathToFileURL(copy).href);
  /** @type {[string, any][]} */
  const values = [...Object.entries(exported), ...Object.entries(exported.default || {})];
  for (const name of names) {
    try {
      values.push([name, Reflect.get(globalThis, "tiltyardLookUp")(name)]);
    } catch {
      // The name is a local one, or a word in a comment.
    }
  }
  const functions = new Map();
  for (const [name, value] of values.filter(([, value]) => typeof value === "function")) {
    functions.set(value, value.name || name);
    for (const method of Object.getOwnPropertyNames(value.prototype || {})) {
      const body = Object(Object.getOwnPropertyDescriptor(value.prototype, method)).value;
      if (method !== "constructor" && typeof body === "function") {
        const call = (/** @type {unknown[]} */ ...given) => body.apply(new value(), given);
        Object.defineProperty(call, "length", { value: body.length });
        functions.set(Object.assign(call, { toString: () => String(body) }), method);
      }
    }
  }
  return new Map([...functions].map(([body, name]) => [name, body]));
}

/** @param {Map<string, Function>} functions */
function choose(functions) {
  const named = functions.get("ballPosition") || functions.get("ball_position");
  const shaped = [...functions].filter(([, body]) => body.length === 4);
  const roots = shaped.filter(([name, body]) =>
    shaped.every(([, other]) => other === body || !String(other).includes(`${name}(`)),
  );
  if (!named && LEETCODE_NAMES.some((name) => functions.has(name))) {
    throw new Fault("DOES_NOT_BUILD", "LeetCode's functions need Java or Python");
  }
  if (named || roots.length === 1) return named || roots[0][1];
  const listed = (shaped.length ? shaped : [...functions]).map(
    ([name, body]) => `\n  ${name}, of ${body.length} parameters`,
  );
  throw new Fault(
    "DOES_NOT_BUILD",
    (shaped.length ? "several functions fit" : "no function fits") +
      (listed.length ? `\nIt has:${listed.slice(0, 8).join("")}` : "") +
      "\nThis signature works:\n  function ballPosition(maze, start, events, endTime)",
  );
}

/** @param {Function} solver @param {string} word @param {string} json */
function answer(solver, word, json) {
  const problem = JSON.parse(json);
  if (problem.walls || !Number.isSafeInteger(problem.end_time)) {
    const cause = problem.walls ? "thin walls" : "times past 2^53";
    throw new Fault("DECLINED", `it declines this case, because it cannot be told of ${cause}`);
  }
  if (word === "solve") send("began", "");
  const began = hrtime.bigint();
  const cell = solver(problem.maze, problem.start, problem.events, problem.end_time);
  const nanos = hrtime.bigint() - began;
  const line = JSON.stringify(Object(cell).row === undefined ? cell : [cell.row, cell.col]);
  return word === "time" ? `${nanos} ${line}` : String(line);
}

/** @param {unknown} error */
function sendFault(error) {
  if (error instanceof Fault) return send(error.kind, error.message);
  const lines = String((error instanceof Error && error.stack) || error)
    .split("\n")
    .filter((line) => !/node:|[( ]internal\/|host\.mjs/.test(line))
    .map((line) => line.replace(/[^\s(]*[/\\]([^/\\]+)\.[cm]js(?=:\d)/, "$1"));
  const text = [...new Set(lines)].join("\n");
  if (text.includes("Maximum call stack")) return send("STACK_OVERFLOW", text);
  if (!(error instanceof SyntaxError)) return send("EXCEPTION", text);
  send("DOES_NOT_BUILD", `${text}\n(This is Node ${versions.node}.)`);
}

/** @param {Function} solver */
function serve(solver) {
  send("ok", `tilt\tfunction\t${basename(workerData)}\nruntime Node ${versions.node}`);
  Object(parentPort).on("message", (/** @type {string} */ request) => {
    const word = request.slice(0, request.indexOf(" "));
    try {
      send("ok", word === "use" ? "" : answer(solver, word, request.slice(word.length)));
    } catch (error) {
      sendFault(error);
    }
  });
}

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: resolve(argv[3]),
    resourceLimits: { stackSizeMb: STACK_MEGABYTES, maxOldGenerationSizeMb: Number(argv[2]) },
  });
  worker.on("error", (error) =>
    /memory/i.test(String(error)) ? send("OUT_OF_MEMORY", "") : sendFault(error),
  );
  worker.on("exit", (status) => exit(status));
  // This thread only listens, so that the child ends with the judge even in an endless loop.
  createInterface({ input: stdin })
    .on("line", (line) => worker.postMessage(line))
    .on("close", () => exit(0));
} else {
  // A worker's own console prints later, when the case may be over.
  const printed = new Writable({
    write(bytes, _encoding, done) {
      write(bytes);
      done();
    },
  });
  globalThis.console = new Console(printed);
  functionsIn(workerData).then(choose).then(serve).catch(sendFault);
}
