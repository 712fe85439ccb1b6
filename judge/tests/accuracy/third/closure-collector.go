func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	words := []string{beginWord}
	present := false
	for _, w := range wordList {
		if w != beginWord {
			words = append(words, w)
		}
		present = present || w == endWord
	}
	res := [][]string{}
	if !present {
		return res
	}

	dist := map[string]int{endWord: 1}
	for q := []string{endWord}; len(q) > 0; q = q[1:] {
		for _, w := range words {
			if dist[w] == 0 && isStep(q[0], w) {
				dist[w] = dist[q[0]] + 1
				q = append(q, w)
			}
		}
	}

	var collect func(w string, path []string)
	collect = func(w string, path []string) {
		path = append(path, w)
		if w == endWord {
			res = append(res, path)
			return
		}
		for _, x := range words {
			if dist[x] == dist[w]-1 && isStep(w, x) {
				collect(x, path)
			}
		}
	}
	collect(beginWord, nil)
	return res
}

func isStep(a, b string) bool {
	n := 0
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n == 1
}
