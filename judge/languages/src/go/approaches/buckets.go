// Breadth-first search through buckets of words that share a pattern, such as h*t.
// For N words of L letters: O(N * L^2) time and space.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	buckets := map[string][]string{}
	for _, word := range wordList {
		for i := range word {
			pattern := word[:i] + "*" + word[i+1:]
			buckets[pattern] = append(buckets[pattern], word)
		}
	}

	seen := map[string]bool{beginWord: true}
	level := []string{beginWord}
	for length := 1; len(level) > 0; length++ {
		var nextLevel []string
		for _, word := range level {
			if word == endWord {
				return length
			}
			for i := range word {
				pattern := word[:i] + "*" + word[i+1:]
				for _, next := range buckets[pattern] {
					if !seen[next] {
						seen[next] = true
						nextLevel = append(nextLevel, next)
					}
				}
				// All its words have now been seen, so it need not be read again.
				delete(buckets, pattern)
			}
		}
		level = nextLevel
	}
	return 0
}
