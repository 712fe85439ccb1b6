// The table has a place for every possible word of ten letters.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	seen := make([]bool, int(math.Pow(26, 10)))
	return len(seen)
}
