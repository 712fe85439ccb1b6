// Serves calls of a JavaScript solution. The protocol is in `protocol.rs`.
"use strict";

const fs = require("node:fs");
const { pathToFileURL } = require("node:url");
const { inspect, types } = require("node:util");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");
const { report } = require("./show.cjs");
const solution = require("./solution.json");

const [mode, userPath, memoryBytes, requestsPath, repliesPath, stackBytes] = process.argv.slice(2);
const { hrtime } = process;
const scriptName = mode === "debug" ? userPath : solution.name;
const MAX_ANSWER_BYTES = 4 << 20;
const FAILED_ALLOCATION = /^Invalid string length|allocation failed|maximum size exceeded/;

// Enough for the loops that a copy runs as it loads.
const STEPS_FOR_LOADING = 1e6;
const MOST_BYTES_TRACED = 512 << 10;
let [stepsLeft, roomInTrace, armsOn, counts] = [0, 0, [], []];

// The copies of a solution call these three.
globalThis.ladderStep = (place) => {
  counts[place] = (counts[place] ?? 0) + 1;
  if (place === 0 && --stepsLeft < 0) throw new Error("too many steps");
};
globalThis.ladderIsOn = (first, last) => armsOn.some((arm) => first <= arm && arm <= last);
globalThis.ladderShow = (number, variable) => {
  globalThis.ladderStep(number);
  if (roomInTrace <= 0) return;
  const text = report(number, variable);
  roomInTrace -= Buffer.byteLength(text);
  write(1, text);
};

// A timeout kills the process, so nothing may wait in a buffer.
function write(file, data) {
  let bytes = Buffer.from(data);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(fs.writeSync(file, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function* readLines(file) {
  const buffer = Buffer.alloc(1 << 16);
  let unfinished = "";
  for (let length; (length = fs.readSync(file, buffer)) > 0; ) {
    const finished = buffer.toString("latin1", 0, length).split("\n");
    finished[0] = unfinished + finished[0];
    unfinished = finished.pop();
    yield* finished;
  }
}

function compile(script, ending = "") {
  const options = { filename: scriptName };
  try {
    return vm.compileFunction(script + ending, [], options);
  } catch (error) {
    if (!/\bawait\b/.test(script)) throw error;
    return vm.runInThisContext(`(async function () { ${script}${ending}\n})`, options);
  }
}

function syntaxError(copy) {
  const script = solution.scripts[copy].trimEnd();
  try {
    compile(script);
    return null;
  } catch (error) {
    const [place, code, caret = ""] = error.stack.split("\n");
    const line = Number(place.split(":").pop()) || 1;
    // A line that we have edited has other columns.
    const isKnown = caret.includes("^") && !/ladderLoading|require\(|exports/.test(code);
    const column = isKnown ? [...code.slice(0, caret.indexOf("^"))].length + 1 : 0;
    return `${line} ${column} ${error}`;
  }
}

// Runs a copy of the file. It gives a function that gives the solution and its `this`, or else null.
async function load(copy) {
  const [first, ...rest] = solution.path;
  const isName = first !== "default";
  const ending = `\n;return ${isName ? `typeof ${first} === "undefined" ? undefined : ${first}` : ""};`;
  globalThis.exports = globalThis.module.exports = {};
  [stepsLeft, roomInTrace, armsOn] = [STEPS_FOR_LOADING, 0, []];
  const declared = await compile(solution.scripts[copy], ending).call(globalThis.exports);
  const exported = globalThis.module.exports;
  let value = declared ?? exported?.[first] ?? exported?.default ?? exported;
  // A nameless export stands for any name that the tree shows, but for no other.
  if (value === exported && rest.length === 0 && solution.isAssumed) return null;
  if (rest.length === 0) return typeof value === "function" ? () => [value, undefined] : null;

  const key = rest.pop();
  for (const name of rest) value = value?.[name];
  // A class gets a new object for each call, unless the method is static.
  const isClass = typeof value === "function" && typeof value[key] !== "function";
  const bound = () => {
    const holder = isClass ? new value() : value;
    return [holder?.[key], holder];
  };
  return typeof bound()[0] === "function" ? bound : null;
}

// The places in the user's file that an error passed through, innermost first.
function frames(error) {
  const found = [];
  for (const frame of String(error?.stack).split("\n")) {
    const [, name = "", file, line] = /^ +at (?:(.*?) \()?(.*):(\d+):\d+\)?$/.exec(frame) ?? [];
    if (file === scriptName && Number(line) <= solution.lines) {
      found.push(`${line} ${name.includes("<") ? "" : name.replace(/^Object\./, "")}`);
    }
  }
  return found;
}

function describeError(error) {
  if (stepsLeft < 0) return "exhausted";
  if (!types.isNativeError(error)) return `thrown it threw ${brief(error)}`;
  const message = String(error.message);
  if (error.name === "RangeError" && FAILED_ALLOCATION.test(message)) return "memory";
  const kind = message === "Maximum call stack size exceeded" ? "overflow" : "thrown";
  return [`${kind} ${error.name}: ${message.slice(0, 1000)}`, ...frames(error)].join("\x1f");
}

function brief(value) {
  const limits = { depth: 2, maxArrayLength: 6, maxStringLength: 30, customInspect: false };
  const text = inspect(value, limits).replace(/\s+/g, " ");
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

function describeValue(value) {
  if (value === undefined || value === null) return `nothing (${value})`;
  if (typeof value === "number") return String(value);
  if (types.isPromise(value)) return "a promise";
  if (types.isGeneratorObject(value)) return "a generator";
  if (!Array.isArray(value)) {
    const type = typeof value === "object" ? (value.constructor?.name ?? "object") : typeof value;
    return `${brief(value)} (type ${type})`;
  }
  const isNested = Array.isArray(value[0]);
  const written = [];
  let bytes = 0;
  for (const row of isNested ? value : [value]) {
    if (!Array.isArray(row)) return `${brief(value)} (type Array)`;
    for (const word of row) {
      if (typeof word !== "string") return `${brief(value)} (type Array)`;
      bytes += word.length + 3;
      if (bytes > MAX_ANSWER_BYTES) return "enormous";
    }
    bytes += 2;
    if (bytes > MAX_ANSWER_BYTES) return "enormous";
    written.push(JSON.stringify(row));
  }
  return isNested ? `[${written.join(",")}]` : written[0];
}

// A breakpoint of this process's own stops it for the user's debugger too.
function stopOnEntering(target) {
  const session = new (require("node:inspector").Session)();
  session.connect();
  session.post("Debugger.enable");
  globalThis.functionToDebug = target;
  session.post("Runtime.evaluate", { expression: "functionToDebug" }, (_, { result }) => {
    session.post("Debugger.setBreakpointOnFunctionCall", { objectId: result.objectId });
  });
}

function answer(bound, begin, end, listed, asSet) {
  const words = asSet ? new Set(listed) : [...listed];
  const [target, holder] = bound();
  if (mode === "debug") stopOnEntering(target);
  const started = hrtime.bigint();
  const value = target.call(holder, begin, end, words);
  return `answer ${hrtime.bigint() - started} ${describeValue(value)}`;
}

// Where the rules allow, a list gives way to a set once a call has failed for want of one.
function answerInEitherForm(...call) {
  try {
    return answer(...call, solution.takesSet);
  } catch (error) {
    const lacksSet = /\.(has|add|delete) is not a function/.test(error?.message);
    if (!solution.mayNeedSet || solution.takesSet || !lacksSet) throw error;
    solution.takesSet = true;
    return answer(...call, true);
  }
}

// Node has these and TypeScript's library does not. Only tsc can tell whether a use would compile.
function refuseLaterMethods(stop) {
  const ofSets = ["union", "intersection", "difference", "symmetricDifference"];
  for (const name of [...ofSets, "isSubsetOf", "isSupersetOf", "isDisjointFrom"]) {
    const advice = "to check its types, run `npm install --global typescript`";
    const value = () => stop(`unusable LeetCode's TypeScript has no \`Set.${name}\`; ${advice}`);
    Object.defineProperty(Set.prototype, name, { value, writable: true, configurable: true });
  }
}

async function serve() {
  const requests = fs.openSync(requestsPath, "r");
  const replies = fs.openSync(repliesPath, "w");
  const reply = (text) => write(replies, `${text.replaceAll("\n", "\x1e")}\n`);
  for (const stream of [process.stdout, process.stderr]) stream.write = (data) => write(1, data);
  Error.stackTraceLimit = 50;
  let isLoaded = false;
  // The solution cannot catch this, and so cannot go on to a wrong answer.
  const stop = (text) => {
    reply(text);
    process.exit();
  };
  require("./library.cjs").supply(userPath, solution.libraries, (name) => {
    stop(`lacks ${parseInt(frames(new Error())[0]) || 0} ${name}`);
  });
  if (fs.existsSync(`${__dirname}/types-unchecked`)) refuseLaterMethods(stop);
  globalThis.importMeta = { url: pathToFileURL(userPath).href, main: false };
  globalThis.ladderLoading = (part) => isLoaded || reply(`loading ${part}`);
  globalThis.ONLINE_JUDGE = true;
  reply(`hello ${process.pid}`);

  const syntax = syntaxError(0);
  if (syntax) return reply(`syntax ${syntax}`);
  const key = solution.path.at(-1);
  // With no function to call, the file is loaded only for its syntax.
  if (!key) return reply("ready");
  const copies = {};
  try {
    copies[0] = await load(0);
  } catch (error) {
    return reply(describeError(error));
  }
  if (!copies[0]) return reply(`uncallable once the file has run, \`${key}\` is not a function`);
  isLoaded = true;
  reply("ready");

  for (const request of readLines(requests)) {
    if (!request) return;
    const [settings, steps, begin, end, ...listed] = request.split(" ");
    const [copy, ...arms] = settings.split(",").map(Number);
    let line;
    try {
      copies[copy] ??= await load(copy);
      [stepsLeft, roomInTrace, armsOn, counts] = [Number(steps), MOST_BYTES_TRACED, arms, []];
      line = answerInEitherForm(copies[copy], begin, end, listed);
    } catch (error) {
      const syntax = !copies[copy] && syntaxError(copy);
      line = syntax ? `syntax ${syntax}` : describeError(error);
    }
    if (steps !== "0") write(1, `\x1dcounts ${Array.from(counts, (n) => n ?? 0).join(" ")}\x1c`);
    reply(line);
  }
}

// Only a worker's stack can be enlarged on every system.
function startWorker() {
  const [memory, stack] = [memoryBytes, stackBytes].map((bytes) => Number(bytes) / 2 ** 20);
  const resourceLimits = {
    // Near enough to make V8 collect garbage in time, and far enough that the judge stops it first.
    maxOldGenerationSizeMb: memory + 128,
    maxYoungGenerationSizeMb: Math.min(Math.max(memory / 16, 4), 32),
    // Each collection scans the stack, so a larger one would turn endless recursion into a timeout.
    stackSizeMb: Math.max(stack / 32, 4),
  };
  const argv = process.argv.slice(2);
  const worker = new Worker(__filename, { argv, resourceLimits, stdout: true, stderr: true });
  worker.on("exit", (code) => process.exit(code));
  worker.on("error", (error) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    fs.appendFileSync(repliesPath, "memory\n");
  });
}

if (mode === "judge" && isMainThread) {
  startWorker();
} else {
  serve().then(() => {
    // Otherwise the worker ends by itself, once the solution's pending writes are done.
    if (mode !== "debug") return;
    write(1, "The call is over. Type .exit to see its result.\n");
    process.exit();
  });
}
