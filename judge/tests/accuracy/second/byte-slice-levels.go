func ladderLength(beginWord string, endWord string, wordList []string) int {
	dict := make(map[string]bool, len(wordList))
	for _, w := range wordList {
		dict[w] = true
	}
	delete(dict, beginWord)

	queue := []string{beginWord}
	for depth := 1; len(queue) > 0; depth++ {
		var next []string
		for _, w := range queue {
			if w == endWord {
				return depth
			}
			for i := range w {
				b := []byte(w)
				for c := byte('a'); c <= 'z'; c++ {
					b[i] = c
					if s := string(b); dict[s] {
						delete(dict, s)
						next = append(next, s)
						break
					}
				}
			}
		}
		queue = next
	}
	return 0
}
