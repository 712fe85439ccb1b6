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

	visited := map[string]bool{beginWord: true}
	queue := []string{beginWord}
	for length := 1; len(queue) > 0; length++ {
		levelSize := len(queue)
		for k := 0; k < levelSize; k++ {
			word := queue[0]
			queue = queue[1:]
			if word == endWord {
				return length
			}
			for i := range word {
				pattern := word[:i] + "*" + word[i+1:]
				for _, next := range buckets[pattern] {
					if !visited[next] {
						visited[next] = true
						queue = append(queue, next)
					}
				}
				// All its words have now been visited, so it need not be read again.
				delete(buckets, pattern)
			}
		}
	}
	return 0
}
