# The drills in C++. "Writing a drill" in docs/practising.md describes the fields.

- name: level-size-read-again
  approach: substitution
  kind: level-miscounted
  debrief: >-
    The loop reads the queue's size again on every pass, while words are pushed and popped, so a
    level ends too soon or late. Read the size once, before the level starts.
  fails_on: a b b c
  result: 1
  patch: |
    @@
             for (int length = 1; !q.empty(); length++) {
    -            size_t levelSize = q.size();
    -            for (size_t k = 0; k < levelSize; k++) {
    +            for (size_t k = 0; k < q.size(); k++) {
                     string word = q.front();

- name: misses-z
  approach: two-way
  kind: letter-never-tried
  debrief: >-
    The loop stops before `z`, so no step ever changes a letter to `z`. The test should be `letter
    <= 'z'`.
  fails_on: a z z
  result: 0
  patch: |
    @@
                         char original = word[i];
    -                    for (char letter = 'a'; letter <= 'z'; letter++) {
    +                    for (char letter = 'a'; letter < 'z'; letter++) {
                             word[i] = letter;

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
             unordered_set<string> unvisited(wordList.begin(), wordList.end());
    -        if (!unvisited.erase(endWord)) return 0;
    +        unvisited.erase(endWord);
             unvisited.erase(beginWord);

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
                     for (size_t i = 0; i < word.size(); i++) {
    -                    char original = word[i];
                         for (char letter = 'a'; letter <= 'z'; letter++) {
    @@
                         }
    -                    word[i] = original;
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
             unordered_set<string> front = {beginWord}, back = {endWord};
    -        for (int length = 2; !front.empty(); length++) {
    +        int length = 2;
    +        while (!front.empty()) {
                 unordered_set<string> nextLevel;
    @@
                     }
    +                length++;
                 }

- name: static-set
  approach: buckets
  kind: keeps-state
  debrief: >-
    A `static` local is created once, so `visited` keeps its words from one call to the next.
    LeetCode runs many cases in one process, so each call needs a set of its own.
  fails_on: --case examples
  result: 0
  patch: |
    @@

    -        unordered_set<string> visited = {beginWord};
    +        static unordered_set<string> visited;
    +        visited.insert(beginWord);
             queue<string> q;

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
         static string pattern(string word, size_t position) {
    -        word[position] = '*';
    +        word.erase(position, 1);
             return word;

- name: assignment-replaces-the-bucket
  approach: buckets
  kind: neighbour-dropped
  debrief: >-
    The assignment replaces the bucket that was there, so each pattern keeps only the last of its
    words. `push_back` adds to the bucket.
  fails_on: a b b a
  result: 0
  patch: |
    @@
             for (const string& word : wordList) {
    -            for (size_t i = 0; i < word.size(); i++) buckets[pattern(word, i)].push_back(word);
    +            for (size_t i = 0; i < word.size(); i++) buckets[pattern(word, i)] = {word};
             }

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
                 }
    +            if (front.size() > back.size()) swap(front, back);
                 front = std::move(nextLevel);
    -            if (front.size() > back.size()) swap(front, back);
             }

- name: length-in-a-byte
  approach: substitution
  kind: only-large-inputs
  debrief: >-
    The length is an `unsigned char`, which goes back to 0 after 255. A ladder can have as many
    words as the list and one more, which is up to 5,001.
  fails_on: --case large/chain
  result: 137
  patch: |
    @@
             q.push(beginWord);
    -        for (int length = 1; !q.empty(); length++) {
    +        for (unsigned char length = 1; !q.empty(); length++) {
                 size_t levelSize = q.size();

- name: stack-for-a-queue
  approach: one-parent
  kind: depth-first
  debrief: >-
    `push_front` puts a new word at the front of the queue, which makes the queue a stack. The
    search is then depth-first, and the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: [4]
  patch: |
    @@
                             parent[next] = word;
    -                        q.push_back(next);
    +                        q.push_front(next);
                         }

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
         vector<string> findLadder(string beginWord, string endWord, vector<string>& wordList) {
             unordered_set<string> unvisited(wordList.begin(), wordList.end());
    -        unvisited.erase(beginWord);

             unordered_map<string, string> parent;
    @@
                 string word = q.front();
                 q.pop_front();
    +            unvisited.erase(word);
                 string next = word;
                 for (size_t i = 0; i < next.size(); i++) {
    @@
                     for (char letter = 'a'; letter <= 'z'; letter++) {
                         next[i] = letter;
    -                    if (unvisited.erase(next)) {
    +                    if (unvisited.count(next)) {
                             parent[next] = word;
                             q.push_back(next);

- name: insert-keeps-one-parent
  approach: all-parents
  kind: keeps-one-parent
  debrief: >-
    A map's `insert` does nothing when the key is already there, so each word keeps only its first
    parent. `parents[next].push_back(word)` keeps them all.
  fails_on: hit cog hot dot dog lot log cog
  result: [5]
  patch: |
    @@
                             if (unvisited.count(next)) {
    -                            parents[next].push_back(word);
    +                            parents.insert({next, {word}});
                                 nextLevel.insert(next);

- name: level-with-repeats
  approach: all-parents
  kind: ladders-repeated
  debrief: >-
    The level is a vector, so a word joins it once for each of its parents, and its ladders are
    repeated. A set holds each word once.
  fails_on: aaa bbb aba baa bba bbb
  result: [4, 4, 4, 4]
  patch: |
    @@
             Parents parents;
    -        unordered_set<string> level = {beginWord};
    -        while (!level.empty() && !level.count(endWord)) {
    +        vector<string> level = {beginWord};
    +        while (!level.empty() && !parents.count(endWord)) {
                 for (const string& word : level) unvisited.erase(word);
    -            unordered_set<string> nextLevel;
    +            vector<string> nextLevel;
                 for (const string& word : level) {
    @@
                                 parents[next].push_back(word);
    -                            nextLevel.insert(next);
    +                            nextLevel.push_back(next);
                             }
    @@
             vector<string> path;
    -        if (level.count(endWord)) walkBack(endWord, parents, path, ladders);
    +        if (parents.count(endWord)) walkBack(endWord, parents, path, ladders);
             return ladders;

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
             while (!level.empty() && !level.count(endWord)) {
    -            for (const string& word : level) unvisited.erase(word);
                 unordered_set<string> nextLevel;
    @@
                 level = std::move(nextLevel);
    +            for (const string& word : level) unvisited.erase(word);
             }
