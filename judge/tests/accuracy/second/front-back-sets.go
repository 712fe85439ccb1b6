func ladderLength(beginWord string, endWord string, wordList []string) int {
	words := map[string]struct{}{}
	for _, w := range wordList {
		words[w] = struct{}{}
	}
	if _, ok := words[endWord]; !ok {
		return 0
	}

	front := map[string]bool{beginWord: true}
	back := map[string]bool{endWord: true}
	visited := map[string]bool{beginWord: true, endWord: true}
	count := 1

	for len(front) != 0 && len(back) != 0 {
		if len(back) < len(front) {
			front, back = back, front
		}
		tmp := map[string]bool{}
		for w := range front {
			for i := 0; i < len(w); i++ {
				for r := 'a'; r <= 'z'; r++ {
					nw := w[:i] + string(r) + w[i+1:]
					if _, ok := words[nw]; !ok || visited[nw] {
						continue
					}
					if back[nw] {
						return count
					}
					visited[nw] = true
					tmp[nw] = true
				}
			}
		}
		front = tmp
		count++
	}
	return 0
}
