func ladderLength(beginWord string, endWord string, wordList []string) int {
	beginWord[0] = 'a' // fails here
	return 0
}
