// Stand-ins for the queues of @datastructures-js, at LeetCode's versions. `tests/stand-ins.cjs`
// holds them to the real ones, down to the order in which equal items leave.
"use strict";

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

  contains(wanted) {
    const matches = typeof wanted === "function" ? wanted : (item) => item === wanted;
    for (let at = this.#head; at < this.#items.length; at++) {
      if (matches(this.#items[at])) return true;
    }
    return false;
  }

  toArray() {
    return this.#items.slice(this.#head);
  }

  clone() {
    return new Queue(this.toArray());
  }

  clear() {
    this.#items = [];
    this.#head = 0;
  }
}

// Two stacks, back to back. When one runs out, it takes half of the other.
class Deque {
  #front = [];
  #back;

  constructor(items) {
    this.#back = Array.isArray(items) ? items : [];
  }

  static fromArray(items) {
    return new Deque(items);
  }

  #divide(inFront) {
    const items = this.toArray();
    this.#front = items.slice(0, inFront).reverse();
    this.#back = items.slice(inFront);
  }

  pushFront(item) {
    this.#front.push(item);
    return this;
  }

  pushBack(item) {
    this.#back.push(item);
    return this;
  }

  popFront() {
    if (this.isEmpty()) return null;
    if (this.#front.length === 0) this.#divide(Math.ceil(this.size() / 2));
    return this.#front.pop();
  }

  popBack() {
    if (this.isEmpty()) return null;
    if (this.#back.length === 0) this.#divide(Math.floor(this.size() / 2));
    return this.#back.pop();
  }

  front() {
    if (this.isEmpty()) return null;
    return this.#front.length > 0 ? this.#front.at(-1) : this.#back[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#back.length > 0 ? this.#back.at(-1) : this.#front[0];
  }

  size() {
    return this.#front.length + this.#back.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this.#front].reverse().concat(this.#back);
  }

  clone() {
    return new Deque(this.toArray());
  }

  clear() {
    this.#front = [];
    this.#back = [];
  }
}

function mustBeFunction(value, what) {
  if (typeof value !== "function") throw new Error(`${what} must be a function`);
}

// Moves an item down the first `size` places of a heap. `isRightFirst` chooses between two children.
function sink(heap, at, size, compare, isRightFirst) {
  for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && isRightFirst(heap[child], heap[child + 1])) child++;
    if (!(compare(heap[at], heap[child]) > 0)) return;
    const item = heap[at];
    heap[at] = heap[child];
    heap[child] = item;
    at = child;
  }
}

// A binary heap. `compare` is positive when its second argument should leave first.
class PriorityQueue {
  #heap;
  #compare;
  #isAfter;
  // What `back` gives. The real one forgets it when an identical item leaves, and so does this.
  #last = null;

  constructor(compare, items) {
    mustBeFunction(compare, "a PriorityQueue's first argument, which compares two items,");
    this.#compare = compare;
    this.#isAfter = (a, b) => compare(a, b) > 0;
    this.#heap = Array.isArray(items) ? items : [];
    const parents = this.#heap.length >> 1;
    for (let at = parents - 1; at >= 0; at--) this.#sink(at);
    for (const item of this.#heap.slice(parents)) this.#keepIfLast(item);
  }

  static fromArray(items, order) {
    return new this(order, items);
  }

  #sink(at) {
    sink(this.#heap, at, this.#heap.length, this.#compare, this.#isAfter);
  }

  #keepIfLast(item) {
    if (this.#last === null || this.#isAfter(item, this.#last)) this.#last = item;
  }

  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#isAfter(heap[(at - 1) >> 1], item); at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    this.#keepIfLast(item);
    return this;
  }

  dequeue() {
    if (this.isEmpty()) return null;
    const first = this.#heap[0];
    this.#heap[0] = this.#heap.at(-1);
    this.#heap.pop();
    this.#sink(0);
    if (first === this.#last) this.#last = null;
    return first;
  }

  push(item) {
    return this.enqueue(item);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    return this.#last;
  }

  // This and `remove` take items out and put them back, which decides the later order of equal ones.
  contains(matches) {
    mustBeFunction(matches, "the argument of `contains`");
    const taken = [];
    let isFound = false;
    while (!isFound && !this.isEmpty()) {
      taken.push(this.dequeue());
      isFound = Boolean(matches(taken.at(-1)));
    }
    for (const item of taken) this.enqueue(item);
    return isFound;
  }

  remove(matches) {
    mustBeFunction(matches, "the argument of `remove`");
    const removed = [];
    const kept = [];
    for (const item of this) (matches(item) ? removed : kept).push(item);
    for (const item of kept) this.enqueue(item);
    return removed;
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    const heap = [...this.#heap];
    const isRightFirst = (left, right) => this.#compare(right, left) <= 0;
    const sorted = [];
    for (let size = heap.length - 1; size >= 0; size--) {
      sorted.push(heap[0]);
      heap[0] = heap[size];
      sink(heap, 0, size, this.#compare, isRightFirst);
    }
    return sorted;
  }

  clear() {
    this.#heap = [];
    this.#last = null;
  }

  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) yield this.dequeue();
  }
}

// `order` is nothing, a function that gives an item's priority, or `{ compare }`.
function comparing(order, isAfter) {
  if (typeof order === "object" && typeof order?.compare === "function") {
    return (a, b) => (order.compare(a, b) <= 0 ? -1 : 1);
  }
  const priority = order || ((item) => item);
  if (typeof priority !== "function") {
    throw new Error("LeetCode's priority queues take a function that gives an item's priority");
  }
  return (a, b) => (isAfter(priority(a), priority(b)) ? 1 : -1);
}

class MinPriorityQueue extends PriorityQueue {
  constructor(order, items) {
    super(comparing(order, (a, b) => !(a <= b)), items);
  }
}

class MaxPriorityQueue extends PriorityQueue {
  constructor(order, items) {
    super(comparing(order, (a, b) => a < b), items);
  }
}

module.exports = {
  "@datastructures-js/queue": { Queue },
  "@datastructures-js/deque": { Deque },
  "@datastructures-js/priority-queue": { PriorityQueue, MinPriorityQueue, MaxPriorityQueue },
};
