// The map is declared, and never made.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	var words map[string]bool
	for _, word := range wordList {
		words[word] = true // fails here
	}
	return len(words)
}
