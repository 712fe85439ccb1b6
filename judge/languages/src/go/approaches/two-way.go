// Breadth-first search from both ends, always growing the smaller side by one whole level.
// For N words of L letters: O(26 * N * L^2) time at worst, often far less, and O(N * L) space.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	unvisited := make(map[string]bool, len(wordList))
	for _, word := range wordList {
		unvisited[word] = true
	}
	if !unvisited[endWord] {
		return 0
	}
	delete(unvisited, beginWord)
	delete(unvisited, endWord)

	near, far := map[string]bool{beginWord: true}, map[string]bool{endWord: true}
	for length := 2; len(near) > 0; length++ {
		if len(near) > len(far) {
			near, far = far, near
		}
		nextLevel := map[string]bool{}
		for word := range near {
			letters := []byte(word)
			for i := range letters {
				for letter := byte('a'); letter <= 'z'; letter++ {
					letters[i] = letter
					if far[string(letters)] {
						return length
					}
					if unvisited[string(letters)] {
						delete(unvisited, string(letters))
						nextLevel[string(letters)] = true
					}
				}
				letters[i] = word[i]
			}
		}
		near = nextLevel
	}
	return 0
}
