level-loop-hashset.rs:
  lines: [13]
  bug: "The counter starts at 0 and is returned on popping the end word, so the answer counts changes instead of words."
  tags: []

flat-map-frontier.rs:
  lines: [5]
  bug: "The letter range is half-open, so 'z' is never tried."
  tags: []

char-vec-pairs.rs:
  lines: [25]
  bug: "The changed letter is not put back after trying a position, so later positions are tried on a word whose earlier letters are 'z'."
  tags: []

two-ends-swap.rs:
  lines: [10]
  bug: "It never checks that the end word is in the list, so the search from the end finds ladders to a word that is not allowed."
  tags: []

pattern-buckets.rs:
  lines: [7]
  bug: "The bucket key drops the letter without a placeholder, so words with letters removed at different positions share a bucket."
  tags: [graph]

index-adjacency.rs:
  lines: [13]
  bug: "Each edge is added only from the earlier word to the later one, so ladders that go backwards in the list are missed."
  tags: [graph]

word-graph-struct.rs:
  lines: [56]
  bug: "The end word's id is read by indexing the map, which panics when the end word is not in the list."
  tags: [graph]

used-flags-queue.rs:
  lines: [23]
  bug: "The length goes up once for every word popped rather than once for each level."
  tags: []

heap-of-states.rs:
  lines: [3, 13, 19]
  bug: "BinaryHeap is a max-heap and the cost is not reversed, so the longest partial ladder is expanded first."
  tags: []

partition-remaining.rs:
  lines: [25]
  bug: "When the search runs out of words it returns the number of levels explored instead of 0."
  tags: []

alphabet-string-bfs.rs:
  lines: [18, 19]
  bug: "Every candidate is looked up by scanning the word Vec (and then the visited Vec) instead of a hash set."
  tags: [slow]

neighbours-closure.rs:
  lines: [30, 33]
  bug: "Words are marked only when popped and repeats are not skipped, so a word is queued and expanded once for every path that reaches it."
  tags: [slow]

backtrack-best.rs:
  lines: [31, 32]
  bug: "It backtracks through every simple path to find the shortest, which takes exponential time."
  tags: [slow]

closest-word-walk.rs:
  lines: [17, 21]
  bug: "It greedily takes the one neighbour closest to the end word and never goes back, so it misses ladders or finds long ones."
  tags: [method]

map-of-links-recursive.rs:
  lines: [33, 36, 39]
  bug: "A depth-first search with one shared visited set fixes each word at the depth it is first reached, which is not the shortest."
  tags: [graph, method]

dp-over-list.rs:
  lines: [17, 18]
  bug: "One DP pass in list order only finds ladders whose words appear in that order."
  tags: [method]

letter-counts.rs:
  lines: [13, 25, 27]
  bug: "Words are compared by letter counts, ignoring positions, so rearranged words count as one change apart."
  tags: [method]

first-try-vec.rs:
  lines: [11, 22, 33]
  bug: "The Vec is popped from the back, making the search depth-first; the comparison skips the last letter; and failure returns -1 instead of 0."
  tags: [several]

two-queues-two-maps.rs:
  lines: [25, 40]
  bug: "Both sides start at depth 1 and the meeting adds one more, so the answer is one too big, and a missing end word is never checked for."
  tags: [several]

packed-u64.rs:
  lines: [3, 28]
  bug: "Letters are packed in 4 bits, too few for 26, so different words collide; and on reaching the target it returns the current level without counting the last word."
  tags: [several]

parents-by-layer.rs:
  lines: [17]
  bug: "A word leaves the dictionary as soon as it is found, so other parents in the same layer are never recorded."
  tags: [all]

depth-map-walk-back.rs:
  lines: [18]
  bug: "The path is built from the end word back to the start and is stored without being reversed."
  tags: [all]

solver-struct-trail.rs:
  lines: [51]
  bug: "The early return on reaching the start skips the pop, so a stale word stays in the trail for later ladders."
  tags: [all, graph]

preds-and-stack.rs:
  lines: [25, 28]
  bug: "A word is queued again for every parent at the same distance, so it records itself several times as a predecessor and ladders come out duplicated."
  tags: [all]

queue-of-paths.rs:
  lines: [12, 30, 32]
  bug: "The queue holds a full copy of every shortest partial path, dead ends included, and their number grows exponentially."
  tags: [all, slow]

distances-then-forward.rs:
  lines: [39, 41, 57]
  bug: "Ladders are listed forwards from the start along every edge to the next level, so exponentially many dead ends that never reach the end word are explored."
  tags: [all, graph, slow]

deepening-limit.rs:
  lines: [13, 15, 25]
  bug: "Iterative deepening tries every simple path up to each length limit, which takes exponential time."
  tags: [all, slow]

came-from-map.rs:
  lines: [19, 38, 39]
  bug: "Each word keeps only one predecessor, so ladders that differ before the last step are lost."
  tags: [all, method]

meet-in-middle-edges.rs:
  lines: [17, 32]
  bug: "The direction flag is not flipped when the frontiers are swapped, and the level is abandoned at the first word that meets the other side."
  tags: [all, several]

toward-target-letters.rs:
  lines: [26, 28]
  bug: "It only ever changes a letter into the end word's letter at that position, so ladders that need a detour are never found."
  tags: [all, method]

star-patterns.py:
  lines: [24]
  bug: "The search builds its pattern with word[i:] instead of word[i + 1:], so it never matches a bucket."
  tags: [graph]

enumerate-and-replace.py:
  lines: [18]
  bug: "str.replace changes the first occurrence of the letter, not the one at this position, so a repeated letter's later copies cannot be changed."
  tags: []

shrinking-list.py:
  lines: [23, 28]
  bug: "Words are removed from the list while it is being iterated, so the word after each match is skipped."
  tags: []

all-pairs-dict.py:
  lines: [12, 13, 14]
  bug: "The graph is built by comparing every pair of words letter by letter, 25 million comparisons in Python."
  tags: [graph, slow]

generator-of-edits.py:
  lines: [17]
  bug: "Each candidate is tested against wordList, a list, so every test scans up to 5000 words."
  tags: [slow]

memo-recursion.py:
  lines: [11, 20, 21]
  bug: "The depth-first search caches results that were computed while the words on the current path were blocked, so the cached lengths are wrong for other paths."
  tags: [method]

set-difference-check.py:
  lines: [14, 20]
  bug: "Neighbours are judged by the difference of letter sets, ignoring position and repeats, and the step count goes up per popped word instead of per level."
  tags: [several]

layer-dict-parents.py:
  lines: [11]
  bug: "The begin word is removed with set.remove, which raises KeyError when it is not in the list."
  tags: [all]

buckets-and-depths.py:
  lines: [8]
  bug: "The begin word is never put in the buckets, so the walk back from the end cannot reach it unless it is in the list."
  tags: [all, graph]

collect-routes.py:
  lines: [20, 21]
  bug: "The route is stored without a copy, so it is emptied by backtracking, and longer routes are not discarded when a shorter one is found."
  tags: [all, graph, several]

linked-list-levels.java:
  lines: [14]
  bug: "The level loop re-reads queue.size() while the queue changes, so levels are mixed up."
  tags: []

node-class-builder.java:
  lines: [25]
  bug: "Strings are compared with ==, so a newly built word never equals the end word."
  tags: []

union-find-groups.java:
  lines: [36, 40]
  bug: "Union-find only shows that a ladder exists; its length is then taken from the number of differing letters, which ignores detours."
  tags: [graph, method]

sequences-per-word.java:
  lines: [21, 22, 24]
  bug: "Every shortest sequence to every reached word is copied and kept, even those that never lead to the end word, and their number grows exponentially."
  tags: [all, slow]

fields-and-trace.java:
  lines: [44]
  bug: "The shared path list is added to the result without a copy, so every ladder is emptied by backtracking."
  tags: [all]

pair-queue-steps.cpp:
  lines: [20]
  bug: "A queued word is never erased from the set, so words are queued again and again and the search never ends when there is no ladder."
  tags: []

get-neighbors-helper.cpp:
  lines: [3, 27]
  bug: "The helper takes the whole dictionary by value, so it is copied for every position of every word popped."
  tags: [slow]

contest-style-ids.cpp:
  lines: [15, 41]
  bug: "The target index defaults to 0 when the end word is missing, and an unreachable target returns the infinity value instead of 0."
  tags: [graph, several]

step-map-reverse.cpp:
  lines: [8, 9]
  bug: "The sequence is reversed in place to store it and is not reversed back, so later ladders are built from a scrambled path."
  tags: [all]

vector-queue-visited.cpp:
  lines: [31, 35]
  bug: "Words are marked visited when first pushed, losing ladders that share a word, and ladders that reach the end later are kept although they are longer."
  tags: [all, several]

char-code-shift.js:
  lines: [16, 17]
  bug: "The letter loop runs from 1 to 26 on top of code 97, so 'a' is never tried."
  tags: []

for-each-levels.js:
  lines: [9, 11]
  bug: "The return inside the forEach callback does not leave the function, so it always ends by returning 0."
  tags: []

recursive-first-hit.js:
  lines: [26, 27, 28]
  bug: "A depth-first search returns the length of the first ladder it finds, not the shortest."
  tags: [graph, method]

parent-lists-object.js:
  lines: [8, 21]
  bug: "The `in` operator on the array tests indexes, so the end word is never found, and each new parent overwrites the word's earlier parents."
  tags: [all, several]

scored-open-list.ts:
  lines: [23, 31]
  bug: "The open list is ordered only by letters left to change, ignoring the steps taken, so the first ladder found need not be the shortest."
  tags: [method]

numbered-from-end.ts:
  lines: [2]
  bug: "Array.fill gives every word the same adjacency array, so all words seem to be neighbours."
  tags: [all, graph]

byte-slice-levels.go:
  lines: [22]
  bug: "The loop breaks after the first neighbour found at a position, so other words that differ at that position are missed."
  tags: []

wildcard-index.go:
  lines: [10, 11]
  bug: "The mask helper never restores the letter, so each later mask has stars in all the earlier positions too."
  tags: [graph]

front-back-sets.go:
  lines: [24, 28]
  bug: "The meeting test sits behind the unvisited test, so words on the other frontier are never noticed, and the count returned on meeting is one too small."
  tags: [several]

closure-append-paths.go:
  lines: [38, 43]
  bug: "The path is stored without a copy, so ladders that share a backing array overwrite one another."
  tags: [all]
