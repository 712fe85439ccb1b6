func ladderLength(beginWord string, endWord string, wordList []string) int {
	buckets := map[string][]string{}
	for _, w := range wordList {
		for i := range w {
			key := w[:i] + "?" + w[i+1:]
			buckets[key] = append(buckets[key], w)
		}
	}

	seen := map[string]bool{beginWord: true}
	level := []string{beginWord}
	for n := 1; len(level) > 0; n++ {
		next := level[:0]
		for _, w := range level {
			if w == endWord {
				return n
			}
			for i := range w {
				for _, nb := range buckets[w[:i]+"?"+w[i+1:]] {
					if !seen[nb] {
						seen[nb] = true
						next = append(next, nb)
					}
				}
			}
		}
		level = next
	}
	return 0
}
