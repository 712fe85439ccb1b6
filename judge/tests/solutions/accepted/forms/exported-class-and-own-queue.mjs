#!/usr/bin/env node
// A module with imports, a Queue of its own, and `await` at the top level.
import assert from "node:assert/strict";
import { setImmediate as pause } from "node:timers/promises";

class Queue extends Array {
    taken = 0;
    take() { return this[this.taken++]; }
}

export default class Solution {
    #changes = (word, i) => [..."abcdefghijklmnopqrstuvwxyz"].map((c) => word.slice(0, i) + c + word.slice(i + 1));

    ladderLength(beginWord, endWord, wordList, seen = new Set()) {
        const listed = new Set(wordList), queue = Queue.of([beginWord, 1]);
        while (queue.taken < queue.length) {
            const [word, steps] = queue.take();
            if (word === endWord) return steps;
            for (const other of [...word].flatMap((_, i) => this.#changes(word, i))) {
                if (!listed.has(other) || seen.has(other)) continue;
                seen.add(other);
                queue.push([other, steps + 1]);
            }
        }
        return 0;
    }
}

await pause();
if (import.meta.url) assert.equal(new Solution().ladderLength("a", "b", []), "out of date");
