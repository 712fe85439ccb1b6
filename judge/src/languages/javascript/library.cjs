// What LeetCode gives a solution: lodash, and the queues of @datastructures-js.
"use strict";

const fs = require("node:fs");
const { isBuiltin } = require("node:module");
const path = require("node:path");

class Queue {
  #items;
  #head = 0;

  constructor(items) {
    this.#items = Array.isArray(items) ? items : [];
  }

  static fromArray(items) {
    return new Queue(items);
  }

  enqueue(item) {
    this.#items.push(item);
    return this;
  }

  dequeue() {
    if (this.isEmpty()) return null;
    const item = this.#items[this.#head++];
    if (this.#head * 2 >= this.#items.length) {
      this.#items = this.toArray();
      this.#head = 0;
    }
    return item;
  }

  push(item) {
    return this.enqueue(item);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.#items[this.#head];
  }

  back() {
    return this.isEmpty() ? null : this.#items.at(-1);
  }

  size() {
    return this.#items.length - this.#head;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return this.#items.slice(this.#head);
  }

  clone() {
    return new Queue(this.toArray());
  }

  clear() {
    this.#head = this.#items.length;
  }
}

// A binary heap. `compare` is positive when its second argument should leave first.
class PriorityQueue {
  #heap = [];
  #compare;

  constructor(compare, items = []) {
    this.#compare = compare?.compare ?? compare;
    if (typeof this.#compare !== "function") {
      throw new TypeError("a PriorityQueue needs a function that compares two items");
    }
    for (const item of items) this.#insert(item);
  }

  static fromArray(items, order) {
    return new this(order, items);
  }

  #insert(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
  }

  enqueue(item) {
    this.#insert(item);
    return this;
  }

  dequeue() {
    const heap = this.#heap;
    if (heap.length <= 1) return heap.pop() ?? null;
    const [first, last] = [heap[0], heap.pop()];
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return first;
  }

  push(item) {
    return this.enqueue(item);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.#heap[0] ?? null;
  }

  back() {
    return this.toArray().at(-1) ?? null;
  }

  contains(matches) {
    return this.#heap.some((item) => matches(item));
  }

  remove(matches) {
    const removed = [];
    for (const item of this.toArray()) if (matches(item)) removed.push(item);
    for (const item of this.#heap.splice(0)) if (!matches(item)) this.#insert(item);
    return removed;
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this.#heap].sort((a, b) => (this.#compare(a, b) > 0 ? 1 : -1));
  }

  clear() {
    this.#heap = [];
  }

  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

// Older solutions give `{ priority }` or `enqueue(item, priority)`, and get `{ element, priority }`.
function orderedBy(sign) {
  class Ranked {
    constructor(element, priority) {
      Object.assign(this, { priority, element });
    }
  }
  return class extends PriorityQueue {
    #priorityOf;

    constructor(order, items) {
      const keyOf = typeof order === "function" ? order : (item) => item;
      const rank = (item) => (item instanceof Ranked ? item.priority : keyOf(item));
      const compare = (a, b) => sign * ((rank(a) > rank(b)) - (rank(a) < rank(b)));
      super(order?.compare ?? compare, items);
      this.#priorityOf = order?.priority;
    }

    enqueue(item, priority = this.#priorityOf?.(item)) {
      return super.enqueue(priority === undefined ? item : new Ranked(item, priority));
    }
  };
}

class MinPriorityQueue extends orderedBy(1) {}
class MaxPriorityQueue extends orderedBy(-1) {}

// Near the user's file, on NODE_PATH, or where `npm install --global` and apt put it.
function findLodash(userPath) {
  const folders = [];
  for (let at = userPath; at !== path.dirname(at); at = path.dirname(at)) {
    folders.push(path.join(path.dirname(at), "node_modules"));
  }
  const { NODE_PATH = "", APPDATA, npm_config_prefix, NPM_CONFIG_PREFIX } = process.env;
  folders.push(...NODE_PATH.split(path.delimiter).filter(Boolean));
  const beside = path.dirname(process.execPath);
  const prefixes = [npm_config_prefix, NPM_CONFIG_PREFIX, APPDATA && path.join(APPDATA, "npm")];
  prefixes.push(beside, path.dirname(beside), "/usr/local", "/opt/homebrew");
  for (const prefix of prefixes.filter(Boolean)) {
    folders.push(path.join(prefix, "lib", "node_modules"), path.join(prefix, "node_modules"));
  }
  folders.push("/usr/share/nodejs");
  const places = folders.map((folder) => path.resolve(folder, "lodash"));
  return places.find((place) => fs.existsSync(path.join(place, "lodash.js")));
}

let isLoadingLodash = false;

// Lodash reads the global `_` as it loads, which must not load it again.
function loadLodash(place) {
  isLoadingLodash = true;
  const lodash = require(path.join(place, "lodash.js"));
  isLoadingLodash = false;
  return lodash;
}

// Stands in for a module that is not there, which does no harm until something in it is called.
function absent(onUse) {
  const use = () => (onUse(), standIn);
  const get = (_, name) => (name === Symbol.toPrimitive ? () => (onUse(), "") : standIn);
  const standIn = new Proxy(function () {}, { get, apply: use, construct: use });
  return standIn;
}

// Everything is a global, so that a name of the user's own wins.
exports.supply = (userPath, onMissing) => {
  const queues = { Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
  const load = (name) => {
    if (isBuiltin(name) && name !== "node:test") return require(name);
    if (/^@datastructures-js\/(priority-)?queue$/.test(name)) return queues;
    const lodash = /^lodash(?:-es)?(?:\/(.+))?$/.exec(name);
    const place = lodash && findLodash(userPath);
    if (place && lodash[1]) return require(path.join(place, lodash[1]));
    if (place) return loadLodash(place);
    const what = lodash
      ? "lodash, which LeetCode has and this machine lacks; run `npm install --global lodash`"
      : `\`${name}\`, but only Node's own modules, lodash and LeetCode's queues are available`;
    return absent(() => onMissing(what));
  };
  const module = { exports: {} };
  Object.assign(globalThis, queues, { require: load, module, exports: module.exports });
  Object.assign(globalThis, { __filename: userPath, __dirname: path.dirname(userPath) });
  const set = (value) => {
    Object.defineProperty(globalThis, "_", { value, writable: true });
  };
  const get = () => {
    if (isLoadingLodash) return undefined;
    set(load("lodash"));
    return globalThis._;
  };
  Object.defineProperty(globalThis, "_", { get, set, configurable: true });
};
