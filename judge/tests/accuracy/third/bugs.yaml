tuple-queue-bytes.rs:
  lines: [15]
  bug: "The letter loop uses the half-open range b'a'..b'z', so no step that changes a letter to z is ever tried."
char-vec-rounds.rs:
  lines: [27, 33]
  bug: "The changed letter is never put back after a position is tried, so later positions are tried on a word whose earlier letters have become z."
star-buckets-entry.rs:
  lines: [5]
  bug: "The bucket key drops the letter without keeping its position, so words such as ab and ba share a bucket although they differ in two places."
numbered-adjacency.rs:
  lines: [19]
  bug: "Each edge is stored only from the lower index to the higher one, so the search cannot step to a word that comes earlier in the list."
two-ended-sets.rs:
  lines: [6, 8, 11]
  bug: "The search starts from the end word without checking that it is in the list, so a ladder is reported when the end word is absent."
packed-integers.rs:
  lines: [3, 4]
  bug: "Words are packed at five bits a letter into a u32, which holds only six letters, so longer words lose their first letters and are confused with each other."
heap-with-state.rs:
  lines: [3, 23, 26, 38]
  bug: "BinaryHeap is a max-heap and the cost is not reversed, so the farthest word is settled first and the length returned need not be the shortest."
partition-frontier.rs:
  lines: [12, 21]
  bug: "When the frontier runs out without reaching the end word, the function returns the depth reached instead of 0."
used-flags-counter.rs:
  lines: [11, 12]
  bug: "The counter goes up for every word taken from the queue instead of once for each level, so the answer is too large when a level holds several words."
dictionary-struct.rs:
  lines: [20]
  bug: "The call to replacen changes the first occurrence of the letter instead of the one at position i, so a repeated letter can never be changed at its later positions."
parents-map-unwind.rs:
  lines: [19]
  bug: "A word is removed from the dictionary as soon as its first parent finds it, so other parents on the same level are never recorded and ladders are lost."
depth-table-trail.rs:
  lines: [11, 19]
  bug: "The base case returns without popping the word it pushed, so the shared trail keeps stale words and every ladder after the first is corrupted."
index-graph-preds.rs:
  lines: [31, 34]
  bug: "A word is queued again for every extra parent on the same level, so it is expanded more than once and the same ladder is returned several times."
layer-list-rebuild.rs:
  lines: [29, 35]
  bug: "The ladders are grown from the end word back to the begin word and returned without being reversed."
solver-object.rs:
  lines: [36]
  bug: "The walk follows any neighbour that is no farther from the end, so it also steps sideways within a level and returns ladders that are not shortest."
plain-vec-beginner.rs:
  lines: [22]
  bug: "Every candidate word is looked up by scanning the whole word list, so each word expanded costs 260 passes over up to 5,000 strings."
string-keyed-graph.rs:
  lines: [5, 6, 7, 16, 18, 19]
  bug: "The graph is built by comparing every ordered pair of words, and each comparison collects both words into fresh vectors, which makes about 25 million allocating comparisons."
short-loop-match.rs:
  lines: [14, 20]
  bug: "A word is marked as closed only when it leaves the queue and repeats are not skipped, so it is queued and expanded once for every route that reaches it."
queue-of-paths.rs:
  lines: [12, 28, 30]
  bug: "The search keeps a full copy of every shortest partial path, including those that never reach the end word, so the queue grows exponentially."
children-map-two-phase.rs:
  lines: [27, 36, 38]
  bug: "The ladders are collected by walking forward from the begin word through every child, so exponentially many branches that never reach the end word are explored."
min-by-key-walk.rs:
  lines: [10, 12, 14]
  bug: "The code always steps to the neighbour that looks closest to the end word and never goes back, so it misses ladders that need a detour and can return a longer one."
recursive-option-cache.rs:
  lines: [20, 21, 29, 34]
  bug: "The depth-first search caches a result that depends on which words are on the current path, so later callers reuse a length that is too long or a false dead end."
disjoint-sets.rs:
  lines: [46, 47]
  bug: "Union-find only shows that the two words are connected, and the length is then taken from the number of differing letters, which ignores any detour."
dp-table.rs:
  lines: [8, 12, 14]
  bug: "The table is filled in one pass in list order from earlier entries only, so a ladder that uses the words in any other order is missed."
vec-worklist.rs:
  lines: [10, 11]
  bug: "The worklist is a stack, so the search is depth-first and need not find the shortest ladder, and the count starts at 0, so it counts steps instead of words."
letter-counts.rs:
  lines: [7, 10, 12, 32]
  bug: "Neighbours are judged by letter counts, which ignores positions, and the function returns -1 instead of 0 when the search finds no ladder."
ids-and-edges.rs:
  lines: [5, 24, 26, 35]
  bug: "The begin word is never given a number, so looking it up panics when it is not in the list, and the distances are bytes, so ladders of more than 255 words overflow."
came-from-map.rs:
  lines: [5, 18, 22, 27]
  bug: "The search keeps one predecessor for each word and rebuilds a single path, so only one of the shortest ladders is returned."
nested-fn-backtrack.rs:
  lines: [12, 14]
  bug: "The recursion only ever changes a letter to the end word's letter at that position, so ladders that pass through any other letter are never found."
matrix-and-filter.rs:
  lines: [20, 31, 33, 36]
  bug: "The depth-first search never clears a word's visited mark when it backs out, so shorter ladders through that word are missed, and the minimum is unwrapped even when no ladder was found."
deque-slices.py:
  lines: [10]
  bug: "The begin word is taken out of the set with remove, which raises KeyError whenever the list does not hold it."
class-level-patterns.py:
  lines: [4, 14]
  bug: "The pattern table is a class attribute that is never cleared, so words from earlier calls stay in it and give ladders that the current list does not allow."
old-style-object.py:
  lines: [21, 26]
  bug: "Words are removed from the list while it is being iterated, so the word after each match is skipped and may be reached late or never."
inner-build-function.py:
  lines: [24, 25]
  bug: "The shared path list is stored without being copied and is then reversed and popped, so the ladders returned are all the same mangled list."
generator-routes.py:
  lines: [20, 21]
  bug: "The search stops as soon as the first word next to the end word is expanded, so the end word's other parents on that level are never recorded."
set-comprehension.py:
  lines: [8]
  bug: "Each frontier word is compared letter by letter with every remaining word, which is millions of slow Python comparisons for 5,000 words."
growing-limit.py:
  lines: [16, 17, 27, 29]
  bug: "Iterative deepening tries every simple path up to each length limit with no distance pruning, which takes exponential time."
heapq-score.py:
  lines: [14, 22]
  bug: "The heap is ordered only by how many letters differ from the end word and not by the steps taken, so this greedy search can return a longer ladder."
tiny-recursion.py:
  lines: [10, 11, 13]
  bug: "Neighbours are judged by set difference, which ignores positions and repeated letters, and the depth-first search returns the first ladder it finds instead of the shortest."
dict-of-chains.py:
  lines: [8, 18, 19]
  bug: "A word's chains are overwritten by each new parent instead of being added to, and the function returns None instead of an empty list when there is no ladder."
linked-queue-builder.java:
  lines: [11]
  bug: "The word is compared with the end word by ==, which tests identity, so a freshly built string never matches and the answer is always 0."
allman-wildcards.java:
  lines: [27]
  bug: "The level loop reads the queue's size again on every turn while the queue is changing, so levels are mixed and the count is wrong."
fields-and-helpers.java:
  lines: [26, 32]
  bug: "Backtracking removes the last element although the word was added at the front, so the path is corrupted once the walk branches."
int-matrix.java:
  lines: [26, 27, 28, 29]
  bug: "Floyd-Warshall computes the distance between all pairs of words in cubic time when only one search from the begin word is needed."
best-so-far.java:
  lines: [13, 22, 25, 31]
  bug: "The depth-first search never releases a visited word, so shorter routes through it are blocked, and Integer.MAX_VALUE is returned when the end word cannot be reached."
node-chain.java:
  lines: [27, 39, 42]
  bug: "Words are claimed by the first node that reaches them, which loses ladders that share a word, and the search goes on past the shortest level, which adds longer ladders."
contest-pairs.cpp:
  lines: [4, 12]
  bug: "The end word is accepted as soon as it is generated, before any check that it is in the list, so a ladder is reported when it is absent."
lambda-adjacency.cpp:
  lines: [5, 21]
  bug: "The begin word is appended even when the list already holds it, and both copies are used as starts, so every ladder is returned twice."
private-helpers.cpp:
  lines: [3, 29]
  bug: "The helper takes the whole dictionary by value, so a set of up to 5,000 strings is copied for every position of every word expanded."
twin-queues.cpp:
  lines: [10, 24, 30]
  bug: "The two searches share one visited set, so neither can enter a word the other has taken, and they look for a meeting only by comparing their two front words."
member-vectors.cpp:
  lines: [22, 23, 26, 31]
  bug: "The recursion only takes words that come later in the list, as if choosing a subset, and longer ladders already stored are not cleared when a shorter one is found."
jsdoc-for-in.js:
  lines: [15, 17]
  bug: "The for-in loop gives the index as a string, so i + 1 joins text instead of adding and the tail of the word is cut at the wrong place."
arrow-flatmap.js:
  lines: [8]
  bug: "The begin word has depth 0, which the truthiness test treats as unseen, so when it is in the list it is found again and the ladders through it are lost."
var-and-regexp.js:
  lines: [12, 13, 14]
  bug: "For every position of every word expanded, a new regular expression is compiled and run against the whole word list, which is hundreds of millions of matches."
foreach-callbacks.js:
  lines: [12, 14, 31]
  bug: "The return inside forEach leaves only the callback, so the search never stops at the end word, and the function then returns the number of levels explored instead of 0."
typed-neighbour-lists.ts:
  lines: [6]
  bug: "Array.fill puts the same array in every slot, so all words share one neighbour list and every word with any edge looks one step away."
interface-entries.ts:
  lines: [7, 15]
  bug: "The in operator tests array indexes and not values, so the guard always returns 0, and behind it pop makes the search depth-first."
bucket-map-slices.go:
  lines: [13, 22]
  bug: "The next level reuses the current level's backing array while that level is still being read, so words not yet expanded are overwritten."
closure-collector.go:
  lines: [27, 29]
  bug: "The path slice is stored without being copied, so ladders share a backing array and later branches overwrite earlier results."
relax-passes.go:
  lines: [10]
  bug: "The distances are relaxed only as many times as a word has letters, so a longer ladder whose words are out of list order is missed or overcounted."
