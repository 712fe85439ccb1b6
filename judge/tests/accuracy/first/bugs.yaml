pair-queue-bytes.rs:
  lines: [11]
  bug: "The start is queued with 0, so steps are counted rather than words."
  tags: []
neighbors-helper.rs:
  lines: [8]
  bug: "The letter range is exclusive, so z is never tried."
  tags: []
char-vec-levels.rs:
  lines: [23]
  bug: "The changed letter is not restored before moving to the next position."
  tags: []
vec-worklist.rs:
  lines: [6]
  bug: "Vec::pop takes the newest entry, so the search is depth first and the first ladder found need not be shortest."
  tags: []
two-ended-sets.rs:
  lines: [24, 27]
  bug: "The meeting test is reached only for words still in the dictionary, but words of the other frontier have been removed from it."
  tags: []
star-buckets.rs:
  lines: [27]
  bug: "Indexing the map panics when a pattern of the begin word has no bucket."
  tags: [graph]
index-adjacency.rs:
  lines: [32]
  bug: "Each edge is added only from the earlier word to the later one."
  tags: [graph]
recursive-option-min.rs:
  lines: [13, 20]
  bug: "Depth-first search with one permanent visited set lets a long route use up words that the shortest route needs."
  tags: [method]
hamming-walk.rs:
  lines: [17, 20]
  bug: "It greedily moves to the one neighbour closest to the end word and never considers the others."
  tags: [method]
plain-vectors.rs:
  lines: [19]
  bug: "Every candidate word is looked up by linear scans of vectors."
  tags: [slow]
searcher-struct.rs:
  lines: [25, 26]
  bug: "Backtracking tries every simple path, which takes exponential time."
  tags: [slow, method]
retain-queue.rs:
  lines: [13]
  bug: "The counter goes up for every word dequeued rather than once a level."
  tags: []
letter-counts.rs:
  lines: [7, 8, 10]
  bug: "Words are compared by letter counts, which ignores the positions of the letters."
  tags: [method]
memo-on-graph.rs:
  lines: [8, 14, 18]
  bug: "Memoised DFS caches distances computed while words on the current path were blocked, so they can be too large."
  tags: [graph, method]
early-exit-bfs.rs:
  lines: [17, 27]
  bug: "The end word is accepted without being in the list, and -1 is returned instead of 0 when there is no ladder."
  tags: [several]
virtual-nodes.rs:
  lines: [48]
  bug: "The distance through wildcard nodes is not halved."
  tags: [graph]
shrinking-pool.rs:
  lines: [15, 23]
  bug: "Words leave the pool only when dequeued and repeats are expanded again, so a word is queued once for each path to it."
  tags: [slow]
heap-dijkstra.rs:
  lines: [13, 18, 25]
  bug: "The heap is a max-heap, so the farthest word is taken first, and the position loop skips the last letter."
  tags: [several]
dp-table.rs:
  lines: [14, 15]
  bug: "One dynamic-programming pass in list order finds only ladders whose words appear in that order."
  tags: [method]
partition-frontier.rs:
  lines: [20]
  bug: "When the frontier runs out it returns the depth reached instead of 0."
  tags: []
all-path-queue.rs:
  lines: [24]
  bug: "A word is removed as soon as one path reaches it, so other shortest paths through it are lost."
  tags: [all]
all-depth-map.rs:
  lines: [11]
  bug: "Paths are collected from the end word backwards and never reversed."
  tags: [all]
all-layered-paths.rs:
  lines: [10, 14, 16]
  bug: "Every partial shortest path is copied and kept in the layer, including exponentially many that never reach the end."
  tags: [all, slow]
all-numbered-levels.rs:
  lines: [41, 42, 58]
  bug: "The DFS runs forward from the begin word through every level edge, exploring exponentially many dead ends."
  tags: [all, graph, slow]
all-two-way.rs:
  lines: [15, 32]
  bug: "Parent links are recorded in the same direction even after the frontiers have been swapped."
  tags: [all]
all-bucket-backtrack.rs:
  lines: [39]
  bug: "The base case returns without popping the begin word, which corrupts later paths."
  tags: [all, graph]
all-came-from.rs:
  lines: [5, 20, 21]
  bug: "Only one predecessor is kept for each word, so at most one ladder is returned."
  tags: [all, method]
all-recursive-best.rs:
  lines: [16, 17, 24]
  bug: "It enumerates simple paths by exponential DFS and keeps longer ladders when a shorter one turns up."
  tags: [all, method, several]
all-parent-sets.rs:
  lines: [18]
  bug: "The next level is a Vec that gets a word once for each parent, so parent links and ladders are duplicated."
  tags: [all]
all-index-preds.rs:
  lines: [36, 44, 48]
  bug: "It unwraps the position of an end word that may be absent, and also records same-level words as predecessors."
  tags: [all, graph, several]
pairwise-graph.py:
  lines: [11, 12, 13]
  bug: "The graph is built by comparing every pair of words in Python."
  tags: [graph, slow]
slice-and-check.py:
  lines: [16]
  bug: "Each candidate is looked up in the list rather than in a set."
  tags: [slow]
replace-patterns.py:
  lines: [6]
  bug: "str.replace masks every occurrence of the letter rather than one position."
  tags: [graph]
toward-target.py:
  lines: [13, 14]
  bug: "It only tries changing a letter to the end word's letter, so ladders that need a detour are missed."
  tags: [method]
meet-in-middle.py:
  lines: [3, 4]
  bug: "The end word is never checked to be in the list, so the backward search starts from a word that is not allowed."
  tags: []
set-difference.py:
  lines: [8, 9, 11]
  bug: "Neighbours are judged by sets of letters rather than positions, and the list is changed while it is being iterated."
  tags: [several]
all-parents-dfs.py:
  lines: [26]
  bug: "The shared path list is stored without a copy, so later backtracking changes the results."
  tags: [all]
all-paths-by-word.py:
  lines: [19, 20]
  bug: "All shortest paths to every word are built, including exponentially many that never reach the end word."
  tags: [all, slow]
all-wildcard-queue.py:
  lines: [7, 25]
  bug: "Words are marked visited as soon as they are queued, losing other shortest paths, and 0 is returned instead of an empty list when the end word is absent."
  tags: [all, graph, several]
all-generator-walk.py:
  lines: [14, 15]
  bug: "The DFS only follows words that are no farther from the end word by letter difference, which misses ladders with a detour."
  tags: [all, method]
char-array-levels.java:
  lines: [13]
  bug: "Strings are compared with ==, so the end word is never recognised."
  tags: []
node-class-builder.java:
  lines: [29]
  bug: "Each candidate is looked up by a linear scan of the list."
  tags: [slow]
union-find.java:
  lines: [30]
  bug: "It returns the size of the connected component rather than the length of a shortest path."
  tags: [graph, method]
all-distance-trace.java:
  lines: [23]
  bug: "The distance of the end word is unboxed without checking that it was reached, which throws a NullPointerException."
  tags: [all]
all-list-queue.java:
  lines: [22, 23]
  bug: "The path is extended in place without a copy, so branches share one list, and used words are removed at once instead of after the level."
  tags: [all, several]
queue-size-loop.cpp:
  lines: [11]
  bug: "The level loop re-reads q.size() while the queue changes, so levels are mixed."
  tags: []
adjacency-dist.cpp:
  lines: [41]
  bug: "An unreachable end word gives the infinity value rather than 0."
  tags: [graph]
floyd-matrix.cpp:
  lines: [27, 28, 29]
  bug: "Floyd-Warshall over all words takes cubic time."
  tags: [graph, slow, method]
pair-queue-map.cpp:
  lines: [9, 16]
  bug: "The position loop starts at 1, so the first letter never changes, and the start is counted as 0 words."
  tags: [several]
all-level-map.cpp:
  lines: [27, 31]
  bug: "The begin word is not erased from the set, so when it is in the list its level is overwritten."
  tags: [all]
shift-queue.js:
  lines: [18]
  bug: "Assigning to an index of a string does nothing, so no new word is ever formed."
  tags: []
foreach-levels.js:
  lines: [7, 9]
  bug: "The return inside forEach only leaves the callback, so the answer is discarded."
  tags: []
recursive-closure.js:
  lines: [12, 14]
  bug: "Depth-first search returns the first ladder it finds rather than the shortest."
  tags: [method]
all-layer-list.js:
  lines: [29]
  bug: "The rebuild picks one matching word of each earlier layer with find, so only one ladder is produced."
  tags: [all]
pattern-map.ts:
  lines: [6]
  bug: "Each bucket is overwritten with a single word rather than appended to."
  tags: [graph]
all-parent-map.ts:
  lines: [6, 31]
  bug: "The search stops at the first parent of the end word, and reverse() turns the shared path round in place and stores it without a copy."
  tags: [all, several]
bool-map-bfs.go:
  lines: [21, 22]
  bug: "Used words are set to false but the lookup tests only presence, so words are queued again without end."
  tags: []
numbered-words.go:
  lines: [18]
  bug: "A missing end word gets the map's zero value, which is the begin word's number, so 1 is returned."
  tags: [graph]
list-scan.go:
  lines: [23, 28]
  bug: "It walks the list once and takes each word one letter from the current one, with no search."
  tags: [method]
all-slice-append.go:
  lines: [43]
  bug: "append shares the backing array between sibling paths, so they overwrite one another."
  tags: [all]
