// The inner `:=` makes a second queue, so the first keeps its front word for ever.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	queue := []string{beginWord}
	for length := 1; len(queue) > 0; length++ {
		if queue[0] == endWord {
			return length
		}
		queue := queue[1:]
		_ = queue
	}
	return 0
}
