# The drills in TypeScript. "Writing a drill" in docs/practising.md describes the fields.

- name: level-size-read-again
  approach: buckets
  kind: level-miscounted
  debrief: >-
    The loop reads the queue's size again on every pass, while words are pushed and popped, so a
    level ends too soon or late. Read the size once, before the level starts.
  fails_on: aa ba ab ba
  result: 1
  patch: |
    @@
         for (let length = 1; queue.length > 0; length++) {
    -        const levelSize = queue.length;
    -        for (let k = 0; k < levelSize; k++) {
    +        for (let k = 0; k < queue.length; k++) {
                 const word = queue.shift()!;

- name: alphabet-typo
  approach: substitution
  kind: letter-never-tried
  debrief: >-
    The alphabet was typed by hand and lacks `w`, so no step ever changes a letter to `w`. Check
    that it has 26 letters, or make it from character codes.
  fails_on: a w w
  result: 0
  patch: |
    @@
                     const [before, after] = [word.slice(0, i), word.slice(i + 1)];
    -                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
    +                for (const letter of "abcdefghijklmnopqrstuvxyz") {
                         const next = before + letter + after;

- name: unlisted-end-word
  approach: two-way
  kind: end-not-checked
  debrief: >-
    Nothing checks that the end word is in the list, so the search steps onto it even when it is
    not. On LeetCode, an unlisted end word means that there is no ladder.
  fails_on: a b a
  result: 2
  patch: |
    @@
         const unvisited = new Set(wordList);
    -    if (!unvisited.delete(endWord)) return 0;
    +    unvisited.delete(endWord);
         unvisited.delete(beginWord);

- name: count-per-word
  approach: two-way
  kind: level-miscounted
  debrief: >-
    The length goes up once per word instead of once per level. That is right only if every finished
    level has exactly one word.
  fails_on: aaaa bbbb baaa bbaa bbba bbbb aaac cbbb
  result: 6
  patch: |
    @@
         let far = new Set([endWord]);
    -    for (let length = 2; near.size > 0; length++) {
    +    let length = 2;
    +    while (near.size > 0) {
             if (near.size > far.size) [near, far] = [far, near];
    @@
                 }
    +            length++;
             }

- name: set-outside-the-function
  approach: buckets
  kind: keeps-state
  debrief: >-
    `visited` is created once, outside the function, so it keeps its words from one call to the
    next. LeetCode runs many cases in one process, so each call needs a set of its own.
  fails_on: --case examples
  result: 0
  patch: |
    @@
    +const visited = new Set<string>();
    +
     function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    @@

    -    const visited = new Set([beginWord]);
    +    visited.add(beginWord);
         const queue = [beginWord];

- name: end-listed-first
  approach: substitution
  kind: ladder-missed
  debrief: >-
    `indexOf` gives 0 for the first word of the list, and -1 for a word that is not there. So an end
    word that is first in the list is treated as missing.
  fails_on: a b b
  result: 0
  patch: |
    @@
         const unvisited = new Set(wordList);
    -    if (!unvisited.has(endWord)) return 0;
    +    if (wordList.indexOf(endWord) <= 0) return 0;
         unvisited.delete(beginWord);

- name: concat-result-dropped
  approach: buckets
  kind: neighbour-dropped
  debrief: >-
    `concat` returns a new array and does not change the old one, so each bucket keeps only its
    first word. `push` changes the array itself.
  fails_on: hit cog hot dot dog lot log cog
  result: 0
  patch: |
    @@
                 const bucket = buckets.get(key);
    -            if (bucket) bucket.push(word);
    +            if (bucket) bucket.concat(word);
                 else buckets.set(key, [word]);

- name: pattern-without-wildcard
  approach: buckets
  kind: ignores-positions
  debrief: >-
    The pattern drops a letter without marking its place, so `ab` and `ba` both go under `a`. The
    wildcard is what keeps the positions apart.
  fails_on: ab ba ba
  result: 2
  patch: |
    @@
     function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    -    const pattern = (word: string, i: number) => word.slice(0, i) + "*" + word.slice(i + 1);
    +    const pattern = (word: string, i: number) => word.slice(0, i) + word.slice(i + 1);
         const buckets = new Map<string, string[]>();

- name: swaps-too-soon
  approach: two-way
  kind: ladder-invented
  debrief: >-
    The sides are swapped before the new level is stored, so it replaces the other side's level, and
    the search then meets itself. Finish with one side before you swap.
  fails_on: aa bb ac bb ca cc
  result: 4
  patch: |
    @@
         for (let length = 2; near.size > 0; length++) {
    -        if (near.size > far.size) [near, far] = [far, near];
             const nextLevel = new Set<string>();
    @@
             }
    +        if (near.size > far.size) [near, far] = [far, near];
             near = nextLevel;

- name: bounded-by-the-list
  approach: substitution
  kind: stops-early
  debrief: >-
    The search gives up once the length reaches the size of the list. A ladder can use every listed
    word and the begin word too, so only an empty level should end the search.
  fails_on: a b b
  result: 0
  patch: |
    @@
         let level = [beginWord];
    -    for (let length = 1; level.length > 0; length++) {
    +    for (let length = 1; length < wordList.length; length++) {
             const nextLevel: string[] = [];

- name: stack-for-a-queue
  approach: one-parent
  kind: depth-first
  debrief: >-
    `unshift` adds at the front and `shift` takes from there, which makes the queue a stack. The
    search is then depth-first, and the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: [4]
  patch: |
    @@
                     parents.set(next, word);
    -                queue.push(next);
    +                queue.unshift(next);
                 }

- name: end-listed-but-not-reached
  approach: one-parent
  kind: no-ladder-value
  debrief: >-
    The code checks whether the end word is listed, not whether the search reached it. A listed end
    word that is out of reach has no parent, and the answer is then an empty list.
  fails_on: aa bb bb
  result: [1]
  patch: |
    @@
             }
         }
    -    if (!parents.has(endWord)) return [];
    +    if (!wordList.includes(endWord)) return [];

         const ladder = [endWord];

- name: level-with-repeats
  approach: all-parents
  kind: ladders-repeated
  debrief: >-
    A word joins the next level once for each of its parents, so it is expanded several times and
    its ladders are repeated. Add it only when it gets its first parent.
  fails_on: aaa bbb aba baa bba bbb
  result: [4, 4, 4, 4]
  patch: |
    @@
                             parents.set(next, [word]);
    -                        nextLevel.push(next);
                         }
    +                    nextLevel.push(next);
                     }

- name: shared-path
  approach: all-parents
  kind: shares-one-path
  debrief: >-
    `reverse` works in place and returns the same array, so every ladder refers to the same shared
    path. Copy the path first, and reverse the copy.
  fails_on: hit cog hot dot dog lot log cog
  result: wrong shape
  patch: |
    @@
             path.push(word);
    -        if (word === beginWord) ladders.push([...path].reverse());
    +        if (word === beginWord) ladders.push(path.reverse());
             for (const parent of parents.get(word) ?? []) walkBack(parent);

- name: marks-too-soon
  approach: all-parents
  kind: marks-too-soon
  debrief: >-
    A word is marked as visited as soon as one parent reaches it, so its other parents on the same
    level are lost. Only the end word is exempt, but ladders can merge at any word.
  fails_on: aaa bbb aba baa bba bbb
  result: [4]
  patch: |
    @@
                         if (!unvisited.has(next)) continue;
    +                    if (next !== endWord) unvisited.delete(next);
                         const known = parents.get(next);
