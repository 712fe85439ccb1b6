// Breadth-first search that tries all 26 letters at each position.
// For N words of L letters: O(26 * N * L^2) time and O(N * L) space.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	unvisited := make(map[string]bool, len(wordList))
	for _, word := range wordList {
		unvisited[word] = true
	}
	if !unvisited[endWord] {
		return 0
	}
	delete(unvisited, beginWord)

	level := []string{beginWord}
	for length := 1; len(level) > 0; length++ {
		var nextLevel []string
		for _, word := range level {
			if word == endWord {
				return length
			}
			letters := []byte(word)
			for i := range letters {
				for letter := byte('a'); letter <= 'z'; letter++ {
					letters[i] = letter
					if unvisited[string(letters)] {
						// Removing a word as it is queued means that it is queued only once.
						delete(unvisited, string(letters))
						nextLevel = append(nextLevel, string(letters))
					}
				}
				letters[i] = word[i]
			}
		}
		level = nextLevel
	}
	return 0
}
