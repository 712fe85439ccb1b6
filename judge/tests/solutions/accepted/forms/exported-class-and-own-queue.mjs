#!/usr/bin/env node
// A module with imports, a Queue of its own, and `await` at the top level.
import assert from "node:assert/strict";
import { setImmediate as pause } from "node:timers/promises";

class Queue extends Array {
    take() { return this.shift(); }
}

export default class Solution {
    #touch = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;

    ladderLength(beginWord, endWord, wordList, seen = new Set()) {
        const queue = Queue.of([beginWord, 1]);
        while (queue.length > 0) {
            const [word, steps] = queue.take();
            if (word === endWord) return steps;
            for (const other of wordList.filter((one) => !seen.has(one) && this.#touch(word, one))) {
                seen.add(other);
                queue.push([other, steps + 1]);
            }
        }
        return 0;
    }
}

await pause();
if (import.meta.url) assert.equal(new Solution().ladderLength("a", "b", []), "out of date");
