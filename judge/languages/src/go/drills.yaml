# The drills in Go. "Writing a drill" in docs/practising.md describes the fields.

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
     	for length := 1; len(queue) > 0; length++ {
    -		levelSize := len(queue)
    -		for k := 0; k < levelSize; k++ {
    +		for k := 0; k < len(queue); k++ {
     			word := queue[0]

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
     			for i := range letters {
    -				for letter := byte('a'); letter <= 'z'; letter++ {
    +				for letter := byte('a'); letter < 'z'; letter++ {
     					letters[i] = letter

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
     		unvisited[word] = true
    -	}
    -	if !unvisited[endWord] {
    -		return 0
     	}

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
     				}
    -				letters[i] = word[i]
     			}

- name: levels-share-an-array
  approach: substitution
  kind: language-trap
  debrief: >-
    `level[:0]` shares its array with `level`, so appending to the next level overwrites words that
    the loop has yet to read. The next level needs a slice of its own.
  fails_on: aaa abb aab aba abb bba
  result: 2
  patch: |
    @@
     	for length := 1; len(level) > 0; length++ {
    -		var nextLevel []string
    +		nextLevel := level[:0]
     		for _, word := range level {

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
     	near, far := map[string]bool{beginWord: true}, map[string]bool{endWord: true}
    -	for length := 2; len(near) > 0; length++ {
    +	length := 2
    +	for len(near) > 0 {
     		if len(near) > len(far) {
    @@
     			}
    +			length++
     		}

- name: package-level-map
  approach: buckets
  kind: keeps-state
  debrief: >-
    `visited` is a package variable, so it keeps its words from one call to the next. LeetCode runs
    many cases in one process, so each call needs a map of its own.
  fails_on: --case examples
  result: 0
  patch: |
    @@
    +var visited = map[string]bool{}
    +
     func ladderLength(beginWord string, endWord string, wordList []string) int {
    @@

    -	visited := map[string]bool{beginWord: true}
    +	visited[beginWord] = true
     	queue := []string{beginWord}

- name: first-neighbour-only
  approach: substitution
  kind: neighbour-dropped
  debrief: >-
    The loop stops at the first neighbour for each position, but a word can have several there, as
    `hot` has `dot` and `lot`. Try all 26 letters.
  fails_on: a c b c
  result: 3
  patch: |
    @@
     						nextLevel = append(nextLevel, string(letters))
    +						break
     					}

- name: keeps-matching-letters
  approach: substitution
  kind: only-moves-toward-end
  debrief: >-
    A position that already matches the end word is never changed. Some ladders must change a
    matching letter and restore it later, so every position has to be tried.
  fails_on: aaa bba aab bab bba bbb
  result: 0
  patch: |
    @@
     			for i := range letters {
    +				if word[i] == endWord[i] {
    +					continue
    +				}
     				for letter := byte('a'); letter <= 'z'; letter++ {

- name: stack-for-a-queue
  approach: one-parent
  kind: depth-first
  debrief: >-
    Words are taken from the end to which they are appended, which makes the queue a stack. The
    search is then depth-first, and the first ladder that it finds need not be a shortest one.
  fails_on: aa bb ac ba bb bc
  result: [4]
  patch: |
    @@
     	for len(queue) > 0 && parents[endWord] == "" {
    -		word := queue[0]
    -		queue = queue[1:]
    +		word := queue[len(queue)-1]
    +		queue = queue[:len(queue)-1]
     		letters := []byte(word)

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
     		unvisited[word] = true
     	}
    -	delete(unvisited, beginWord)

     	parents := map[string]string{}
    @@
     		word := queue[0]
     		queue = queue[1:]
    +		delete(unvisited, word)
     		letters := []byte(word)
     		for i := range letters {
    @@
     				if unvisited[string(letters)] {
     					next := string(letters)
    -					delete(unvisited, next)
     					parents[next] = word
     					queue = append(queue, next)

- name: shared-path
  approach: all-parents
  kind: shares-one-path
  debrief: >-
    `append` reuses a slice's array while that has room, so paths share their first words, and
    reversing one in place corrupts the rest. Reverse into a new slice.
  fails_on: aaaaa bbabb aabaa abaaa abbaa bbaab bbabb bbbaa bbbab
  result: [7, 7]
  patch: |
    @@
     func reversed(path []string) []string {
    -	ladder := make([]string, len(path))
    -	for i, word := range path {
    -		ladder[len(path)-1-i] = word
    +	for i, j := 0, len(path)-1; i < j; i, j = i+1, j-1 {
    +		path[i], path[j] = path[j], path[i]
     	}
    -	return ladder
    +	return path
     }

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
     					next := string(letters)
    -					if parents[next] == nil {
    -						nextLevel = append(nextLevel, next)
    -					}
    +					nextLevel = append(nextLevel, next)
     					parents[next] = append(parents[next], word)

- name: one-parent-kept
  approach: all-parents
  kind: keeps-one-parent
  debrief: >-
    The assignment replaces the parents that the word had, so it keeps only the last. Each parent in
    the previous level gives different ladders.
  fails_on: hit cog hot dot dog lot log cog
  result: [5]
  patch: |
    @@
     					}
    -					parents[next] = append(parents[next], word)
    +					parents[next] = []string{word}
     				}
