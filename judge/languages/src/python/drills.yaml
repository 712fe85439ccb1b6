# The drills in Python. "Writing a drill" in docs/practising.md describes the fields.

- name: stack-for-a-queue
  approach: buckets
  kind: depth-first
  debrief: >-
    `pop()` takes the newest word, which makes the queue a stack. The search is then depth-first,
    and the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: 4
  patch: |
    @@
             while queue:
    -            word, length = queue.popleft()
    +            word, length = queue.pop()
                 if word == endWord:

- name: misses-z
  approach: substitution
  kind: letter-never-tried
  debrief: >-
    `range` stops before its end, so no step ever changes a letter to `z`. End it at `ord("z") + 1`.
  fails_on: a z z
  result: 0
  patch: |
    @@
     from collections import deque
    -from string import ascii_lowercase


     class Solution:
    @@
                 word, length = queue.popleft()
                 for i in range(len(word)):
                     head, tail = word[:i], word[i + 1 :]
    -                for letter in ascii_lowercase:
    -                    neighbour = head + letter + tail
    +                for code in range(ord("a"), ord("z")):
    +                    neighbour = head + chr(code) + tail
                         if neighbour in unvisited:
                             if neighbour == endWord:
                                 return length + 1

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
                                 next_level.add(neighbour)
    +                length += 1
                 near = next_level
    -            length += 1
             return 0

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
         def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
    -        if endWord not in wordList:
    -            return 0
    -
             unvisited = set(wordList) - {beginWord, endWord}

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
                 for i in range(len(word)):
    -                head, tail = word[:i], word[i + 1 :]
                     for letter in ascii_lowercase:
    -                    neighbour = head + letter + tail
    +                    neighbour = word.replace(word[i], letter, 1)
                         if neighbour in unvisited:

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
     def patterns(word: str) -> list[str]:
    -    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]
    +    return [word[:i] + word[i + 1 :] for i in range(len(word))]

- name: removes-while-iterating
  approach: buckets
  kind: removes-while-iterating
  debrief: >-
    Removing a word from the bucket while iterating over it shifts the next word into its place, so
    the loop skips it. Take the whole bucket with `pop`, or loop over a copy.
  fails_on: a b c b
  result: 3
  patch: |
    @@
                 for pattern in patterns(word):
    -                for neighbour in buckets.pop(pattern, []):
    +                for neighbour in buckets[pattern]:
                         if neighbour not in visited:
                             visited.add(neighbour)
    +                        buckets[pattern].remove(neighbour)
                             queue.append((neighbour, length + 1))

- name: default-argument
  approach: buckets
  kind: keeps-state
  debrief: >-
    A default argument is created once, when the function is defined, so `visited` keeps its words
    from one call to the next. Make the set inside the function.
  fails_on: --case examples
  result: 0
  patch: |
    @@
     class Solution:
    -    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
    +    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str], visited=set()) -> int:
             buckets = defaultdict(list)
    @@

    -        visited = {beginWord}
    +        visited.add(beginWord)
             queue = deque([(beginWord, 1)])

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
             while near:
    -            if len(near) > len(far):
    -                near, far = far, near
                 next_level = set()
    @@
                                 next_level.add(neighbour)
    +            if len(near) > len(far):
    +                near, far = far, near
                 near = next_level

- name: counts-changes
  approach: substitution
  kind: counts-changes
  debrief: >-
    The length starts at 0, so it counts the changes. The question asks for the number of words, and
    the begin word is one of them.
  fails_on: hit cog hot dot dog lot log cog
  result: 4
  patch: |
    @@

    -        queue = deque([(beginWord, 1)])
    +        queue = deque([(beginWord, 0)])
             while queue:

- name: bounded-by-the-list
  approach: two-way
  kind: stops-early
  debrief: >-
    The loop allows no ladder that is longer than the list. A ladder can use every listed word and
    the begin word too, so only an empty level should end the search.
  fails_on: a b b
  result: 0
  patch: |
    @@
             near, far = {beginWord}, {endWord}
    -        length = 2
    -        while near:
    +        for length in range(2, len(wordList) + 1):
                 if len(near) > len(far):
    @@
                 near = next_level
    -            length += 1
             return 0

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
             queue = deque([beginWord])
    -        while queue and endWord in unvisited:
    +        while queue and endWord not in parent:
                 word = queue.popleft()
    +            unvisited.discard(word)
                 for i in range(len(word)):
    @@
                         if neighbour in unvisited:
    -                        unvisited.remove(neighbour)
                             parent[neighbour] = word

- name: end-listed-but-not-reached
  approach: one-parent
  kind: no-ladder-value
  debrief: >-
    The code checks whether the end word is listed, not whether the search reached it. A listed end
    word that is out of reach has no parent, and the answer is then an empty list.
  fails_on: aa bb bb
  result: crash
  patch: |
    @@
                             queue.append(neighbour)
    -        if endWord not in parent:
    +        if endWord not in wordList:
                 return []

- name: marks-too-soon
  approach: all-parents
  kind: marks-too-soon
  debrief: >-
    A word is marked as visited as soon as one parent reaches it, so its other parents on the same
    level are lost. Mark a level's words only when the whole level is done.
  fails_on: hit cog hot dot dog lot log cog
  result: [5]
  patch: |
    @@
                                 next_level.add(neighbour)
    -            unvisited -= next_level
    +                unvisited -= next_level
                 level = next_level

- name: shared-path
  approach: all-parents
  kind: shares-one-path
  debrief: >-
    `reverse()` changes the shared path in place, so the later pops take words off the wrong end.
    `path[::-1]` makes a reversed copy and leaves the path alone.
  fails_on: hit cog hot dot dog lot log cog
  result: [5, 5]
  patch: |
    @@
                 if word == beginWord:
    -                ladders.append(path[::-1])
    +                path.reverse()
    +                ladders.append(list(path))
                 for parent in parents[word]:

- name: level-with-repeats
  approach: all-parents
  kind: ladders-repeated
  debrief: >-
    The level is a list, so a word joins it once for each of its parents, and its ladders are
    repeated. A set holds each word once.
  fails_on: aaa bbb aba baa bba bbb
  result: [4, 4, 4, 4]
  patch: |
    @@
             parents = defaultdict(list)
    -        level = {beginWord}
    +        level = [beginWord]
             while level and endWord not in level:
    -            next_level = set()
    +            next_level = []
                 for word in level:
    @@
                                 parents[neighbour].append(word)
    -                            next_level.add(neighbour)
    -            unvisited -= next_level
    +                            next_level.append(neighbour)
    +            unvisited -= set(next_level)
                 level = next_level
