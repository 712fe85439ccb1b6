# The drills in JavaScript. "Writing a drill" in docs/practising.md describes the fields.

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
                 const word = queue.shift();

- name: misses-z
  approach: substitution
  kind: letter-never-tried
  debrief: >-
    The code of `z` is 122, and the loop stops before it, so no step ever changes a letter to `z`.
    The test should be `code <= 122`.
  fails_on: a z z
  result: 0
  patch: |
    @@
                     const [before, after] = [word.slice(0, i), word.slice(i + 1)];
    -                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
    -                    const next = before + letter + after;
    +                for (let code = 97; code < 122; code++) {
    +                    const next = before + String.fromCharCode(code) + after;
                         if (unvisited.delete(next)) nextLevel.push(next);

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

- name: replaces-first-copy
  approach: substitution
  kind: replaces-wrong-copies
  debrief: >-
    `replace` changes the first copy of the letter, which is not at position `i` when the word
    repeats it. Build the neighbour from the slices before and after `i`.
  fails_on: aa ab ab
  result: 0
  patch: |
    @@
                 for (let i = 0; i < word.length; i++) {
    -                const [before, after] = [word.slice(0, i), word.slice(i + 1)];
                     for (const letter of "abcdefghijklmnopqrstuvwxyz") {
    -                    const next = before + letter + after;
    +                    const next = word.replace(word[i], letter);
                         if (unvisited.delete(next)) nextLevel.push(next);

- name: array-as-a-set
  approach: buckets
  kind: language-trap
  debrief: >-
    An array already has properties such as `map`, `pop` and `length`, so those words look visited
    from the start. A `Set` holds only what you add to it.
  fails_on: revease reverse reverse
  result: 0
  patch: |
    @@

    -    const visited = new Set([beginWord]);
    +    const visited = [];
    +    visited[beginWord] = true;
         const queue = [beginWord];
    @@
                     for (const next of buckets.get(key) ?? []) {
    -                    if (visited.has(next)) continue;
    -                    visited.add(next);
    +                    if (visited[next]) continue;
    +                    visited[next] = true;
                         queue.push(next);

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
             const nextLevel = new Set();
    @@
             }
    +        if (near.size > far.size) [near, far] = [far, near];
             near = nextLevel;

- name: undefined-for-no-ladder
  approach: substitution
  kind: no-ladder-value
  debrief: >-
    When the search runs out of words, the function ends with no `return`, and so gives `undefined`.
    That happens when the end word is listed but out of reach, and the answer is then 0.
  fails_on: aa bb bb
  result: wrong shape
  patch: |
    @@
         }
    -    return 0;
     };

- name: one-way-edges
  approach: buckets
  kind: order-dependent
  debrief: >-
    The loop starts after the current word's own place in its bucket, so a step can only go forward
    in the list. The graph is undirected, and the list can be in any order.
  fails_on: a b b a
  result: 0
  patch: |
    @@
                     const key = pattern(word, i);
    -                for (const next of buckets.get(key) ?? []) {
    +                const bucket = buckets.get(key) ?? [];
    +                for (const next of bucket.slice(bucket.indexOf(word) + 1)) {
                         if (visited.has(next)) continue;

- name: stack-for-a-queue
  approach: one-parent
  kind: depth-first
  debrief: >-
    `pop` takes the newest word, which makes the queue a stack. The search is then depth-first, and
    the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: [4]
  patch: |
    @@
         while (queue.length > 0 && !parents.has(endWord)) {
    -        const word = queue.shift();
    +        const word = queue.pop();
             for (let i = 0; i < word.length; i++) {

- name: parent-overwritten
  approach: one-parent
  kind: overwrites-first-visit
  debrief: >-
    A word is marked when it leaves the queue, so while it waits, a word on its own level can
    replace its parent. Mark it when it joins the queue.
  fails_on: aa cb ba ca cb
  result: [4]
  patch: |
    @@
     var findLadder = function (beginWord, endWord, wordList) {
         const unvisited = new Set(wordList);
    -    unvisited.delete(beginWord);

         const parents = new Map();
    @@
         while (queue.length > 0 && !parents.has(endWord)) {
             const word = queue.shift();
    +        unvisited.delete(word);
             for (let i = 0; i < word.length; i++) {
                 const [before, after] = [word.slice(0, i), word.slice(i + 1)];
                 for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                     const next = before + letter + after;
    -                if (!unvisited.delete(next)) continue;
    +                if (!unvisited.has(next)) continue;
                     parents.set(next, word);
                     queue.push(next);

- name: shared-path
  approach: all-parents
  kind: shares-one-path
  debrief: >-
    `reverse` changes the shared path in place, so the later pops take words off the wrong end. Copy
    the path first, and reverse the copy.
  fails_on: hit cog hot dot dog lot log cog
  result: [5, 5]
  patch: |
    @@
             path.push(word);
    -        if (word === beginWord) ladders.push([...path].reverse());
    +        if (word === beginWord) ladders.push([...path.reverse()]);
             for (const parent of parents.get(word) ?? []) walkBack(parent);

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
