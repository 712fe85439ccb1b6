# The drills in Java. "Writing a drill" in docs/practising.md describes the fields.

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
             for (int length = 1; !queue.isEmpty(); length++) {
    -            int levelSize = queue.size();
    -            for (int k = 0; k < levelSize; k++) {
    +            for (int k = 0; k < queue.size(); k++) {
                     String word = queue.remove();

- name: misses-z
  approach: substitution
  kind: letter-never-tried
  debrief: >-
    The loop stops before `z`, so no step ever changes a letter to `z`. The test should be `letter
    <= 'z'`.
  fails_on: a z z
  result: 0
  patch: |
    @@
                         char original = letters[i];
    -                    for (char letter = 'a'; letter <= 'z'; letter++) {
    +                    for (char letter = 'a'; letter < 'z'; letter++) {
                             letters[i] = letter;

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
             Set<String> unvisited = new HashSet<>(wordList);
    -        if (!unvisited.remove(endWord)) return 0;
    +        unvisited.remove(endWord);
             unvisited.remove(beginWord);

- name: letter-not-restored
  approach: substitution
  kind: letter-not-restored
  debrief: >-
    The letter is not put back after a position has been tried, so the later positions are tried on
    a word that starts with `z`. Restore it before moving on.
  fails_on: hit cog hot dot dog lot log cog
  result: 0
  patch: |
    @@
                     for (int i = 0; i < letters.length; i++) {
    -                    char original = letters[i];
                         for (char letter = 'a'; letter <= 'z'; letter++) {
    @@
                         }
    -                    letters[i] = original;
                     }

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
             Set<String> far = new HashSet<>(Set.of(endWord));
    -        for (int length = 2; !near.isEmpty(); length++) {
    +        int length = 2;
    +        while (!near.isEmpty()) {
                 Set<String> nextLevel = new HashSet<>();
    @@
                     }
    +                length++;
                 }

- name: static-set
  approach: buckets
  kind: keeps-state
  debrief: >-
    A static field outlives the call, so `visited` keeps its words from one call to the next.
    LeetCode runs many cases in one process, so each call needs a set of its own.
  fails_on: --case examples
  result: 0
  patch: |
    @@
     class Solution {
    +    private static final Set<String> visited = new HashSet<>();
    +
         public int ladderLength(String beginWord, String endWord, List<String> wordList) {
    @@

    -        Set<String> visited = new HashSet<>(Set.of(beginWord));
    +        visited.add(beginWord);
             Queue<String> queue = new ArrayDeque<>(List.of(beginWord));

- name: hash-code-for-a-word
  approach: buckets
  kind: language-trap
  debrief: >-
    Two words can have the same `hashCode`, so the second can look already visited. Keep the words
    themselves in the set, which also compares them with `equals`.
  fails_on: >-
    ljdgzsujuo kkmuadtvvr kkmuadtvvr lkdgzsujuo lkmgzsujuo lkmuadtjuo lkmuadtvuo lkmuadtvvo
    lkmuadtvvr lkmuadujuo lkmuasujuo lkmuzsujuo
  result: 0
  patch: |
    @@

    -        Set<String> visited = new HashSet<>(Set.of(beginWord));
    +        Set<Integer> visited = new HashSet<>(Set.of(beginWord.hashCode()));
             Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
    @@
                         for (String next : bucket) {
    -                        if (visited.add(next)) queue.add(next);
    +                        if (visited.add(next.hashCode())) queue.add(next);
                         }

- name: replaces-every-copy
  approach: buckets
  kind: replaces-wrong-copies
  debrief: >-
    `replace` changes every copy of the letter, so a word that repeats one gets a pattern with
    several wildcards. Only the letter at `position` should change.
  fails_on: aa ab ab
  result: 0
  patch: |
    @@
         private static String pattern(String word, int position) {
    -        char[] letters = word.toCharArray();
    -        letters[position] = '*';
    -        return new String(letters);
    +        return word.replace(word.charAt(position), '*');
         }

- name: put-replaces-the-bucket
  approach: buckets
  kind: neighbour-dropped
  debrief: >-
    `put` replaces the bucket that was there, so each pattern keeps only the last of its words.
    `computeIfAbsent` adds to the bucket.
  fails_on: a b b a
  result: 0
  patch: |
    @@
                 for (int i = 0; i < word.length(); i++) {
    -                buckets.computeIfAbsent(pattern(word, i), key -> new ArrayList<>()).add(word);
    +                buckets.put(pattern(word, i), new ArrayList<>(List.of(word)));
                 }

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
             Set<String> unvisited = new HashSet<>(wordList);
    -        if (!unvisited.contains(endWord)) return 0;
    +        if (wordList.indexOf(endWord) <= 0) return 0;
             unvisited.remove(beginWord);

- name: stack-for-a-queue
  approach: one-parent
  kind: depth-first
  debrief: >-
    A `Deque`'s `push` adds at the front and `remove` takes from there, which makes the queue a
    stack. The search is then depth-first, and the first ladder that it finds need not be a shortest
    one.
  fails_on: aa bb ac ba bb bc
  result: [4]
  patch: |
    @@
                             parent.put(next, word);
    -                        queue.add(next);
    +                        queue.push(next);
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
             LinkedList<String> ladder = new LinkedList<>();
    -        if (parent.containsKey(endWord)) {
    +        if (wordList.contains(endWord)) {
                 for (String word = endWord; word != null; word = parent.get(word)) {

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
                                 nextLevel.add(next);
    +                            if (!next.equals(endWord)) unvisited.remove(next);
                             }

- name: shared-path
  approach: all-parents
  kind: shares-one-path
  debrief: >-
    Every ladder refers to the same shared path, which is empty again when the walk ends. Add a
    copy, with `new ArrayList<>(path)`.
  fails_on: hit cog hot dot dog lot log cog
  result: wrong shape
  patch: |
    @@
             List<List<String>> ladders = new ArrayList<>();
    -        if (level.contains(endWord)) walkBack(endWord, parents, new ArrayDeque<>(), ladders);
    +        if (level.contains(endWord)) walkBack(endWord, parents, new LinkedList<>(), ladders);
             return ladders;
    @@

    -    private void walkBack(String word, Map<String, List<String>> parents, Deque<String> path,
    +    private void walkBack(String word, Map<String, List<String>> parents, LinkedList<String> path,
                               List<List<String>> ladders) {
    @@
             } else {
    -            ladders.add(new ArrayList<>(path));
    +            ladders.add(path);
             }

- name: begin-is-its-own-parent
  approach: all-parents
  kind: begin-listed
  debrief: >-
    When the begin word is in the list, it is found as its own neighbour and becomes its own parent,
    so the walk back never ends. Remove it from the unvisited words before the search.
  fails_on: a b a b
  result: crash
  patch: |
    @@
             while (!level.isEmpty() && !level.contains(endWord)) {
    -            unvisited.removeAll(level);
                 Set<String> nextLevel = new HashSet<>();
    @@
                 }
    +            unvisited.removeAll(nextLevel);
                 level = nextLevel;
