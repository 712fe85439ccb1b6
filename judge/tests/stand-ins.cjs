// Makes the same seeded calls of each stand-in and of the real package, and compares every result.
//
//   node stand-ins.cjs QUEUES_FILE NODE_MODULES PACKAGE@VERSION...
"use strict";

const assert = require("node:assert/strict");
const path = require("node:path");

const [queuesFile, nodeModules, ...pinned] = process.argv.slice(2);
const SEEDS = 200;
const CALLS = 150;
const ADDING = ["enqueue", "push", "pushFront", "pushBack"];

// Gives whole numbers below its argument.
function generator(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271 + 11) % 2147483647) % bound;
}

// Those of the class and of its ancestors, without the real packages' private ones.
function methodsOf(start, end) {
  const found = new Set();
  for (let holder = start; holder !== end; holder = Object.getPrototypeOf(holder)) {
    for (const key of Reflect.ownKeys(holder)) {
      if (typeof holder[key] === "function" && !/^(_|constructor$)/.test(String(key))) found.add(key);
    }
  }
  return [...found].sort((a, b) => String(a).localeCompare(String(b)));
}

function outcome(call) {
  try {
    return { value: call() };
  } catch (error) {
    return { threw: error.name };
  }
}

// What may order a priority queue, including what only an earlier version took.
function orders(name, rank) {
  const compare = (a, b) => rank(a) - rank(b);
  if (name === "PriorityQueue") return [compare, compare, (a, b) => rank(a) > rank(b), { compare }];
  return [rank, rank, undefined, { compare }, { priority: rank }];
}

// One run, as the list of all that it gave.
function run(Class, name, methods, seed) {
  const below = generator(seed);
  // Few ranks make many ties, and objects show in which order those leave.
  const hasObjects = seed % 2 === 0;
  const item = () => (hasObjects ? { rank: below(6), mark: below(1000) } : below(6));
  const rank = (one) => (hasObjects ? one.rank : one);
  const items = below(3) > 0 ? Array.from({ length: below(12) }, item) : undefined;
  const order = name.includes("Priority") ? [orders(name, rank).at(below(4) - below(2))] : [];
  const made = outcome(() =>
    items && below(2) ? Class.fromArray(items, ...order) : new Class(...order, items),
  );
  if (made.threw) return [made];

  let queue = made.value;
  const results = [structuredClone(items)];
  const adding = methods.filter((method) => ADDING.includes(method));
  for (let call = 0; call < CALLS; call++) {
    const choices = below(3) === 0 ? adding : methods;
    const method = choices[below(choices.length)];
    const wanted = below(6);
    let given = [];
    if (ADDING.includes(method)) given = [item(), below(6)];
    if (method === "contains" || method === "remove") {
      given = [below(4) ? (one) => rank(one) === wanted : wanted];
    }
    // Emptying it at every chance would leave it always small.
    if ((method === "clear" || method === Symbol.iterator) && below(8) > 0) continue;
    const result = outcome(() => (method === Symbol.iterator ? [...queue] : queue[method](...given)));
    if (result.value instanceof Class) {
      const isSame = result.value === queue;
      queue = result.value;
      result.value = isSame ? "itself" : "another";
    }
    results.push([String(method), result]);
  }
  return results;
}

for (const [library, standIns] of Object.entries(require(path.resolve(queuesFile)))) {
  const folder = path.resolve(nodeModules, library);
  const installed = `${library}@${require(path.join(folder, "package.json")).version}`;
  assert(pinned.includes(installed), `${installed} is not LeetCode's version`);
  const real = require(folder);
  assert.deepEqual(Object.keys(standIns).sort(), Object.keys(real).sort());
  for (const [name, Real] of Object.entries(real)) {
    const StandIn = standIns[name];
    const methods = methodsOf(Real.prototype, Object.prototype);
    assert.deepEqual(methodsOf(StandIn.prototype, Object.prototype), methods);
    assert.deepEqual(methodsOf(StandIn, Function.prototype), methodsOf(Real, Function.prototype));
    for (let seed = 1; seed <= SEEDS; seed++) {
      const [ours, theirs] = [StandIn, Real].map((Class) => run(Class, name, methods, seed));
      for (const [index, result] of theirs.entries()) {
        assert.deepEqual([name, seed, index, ours[index]], [name, seed, index, result]);
      }
    }
    console.log(`${name} agrees`);
  }
}
