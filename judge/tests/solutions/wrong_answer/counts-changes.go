// It counts the changes, and not the words.
// diagnosis: counts-changes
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
	for length := 0; len(level) > 0; length++ {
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
				delete(buckets, pattern)
			}
		}
		level = nextLevel
	}
	return 0
}
