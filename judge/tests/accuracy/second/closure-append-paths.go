func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	res := [][]string{}
	near := func(a, b string) bool {
		n := 0
		for i := range a {
			if a[i] != b[i] {
				n++
			}
		}
		return n == 1
	}

	dist := map[string]int{}
	var todo []string
	for _, w := range wordList {
		if w == endWord {
			dist[w] = 1
			todo = append(todo, w)
		}
	}
	all := append([]string{beginWord}, wordList...)
	for i := 0; i < len(todo); i++ {
		for _, w := range all {
			if dist[w] == 0 && near(todo[i], w) {
				dist[w] = dist[todo[i]] + 1
				todo = append(todo, w)
			}
		}
	}
	if dist[beginWord] == 0 {
		return res
	}

	var walk func(path []string)
	walk = func(path []string) {
		last := path[len(path)-1]
		if last == endWord {
			res = append(res, path)
			return
		}
		for _, w := range wordList {
			if dist[w] == dist[last]-1 && near(last, w) {
				walk(append(path, w))
			}
		}
	}
	walk([]string{beginWord})
	return res
}
