func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	dict := map[string]bool{}
	for _, w := range wordList {
		dict[w] = true
	}
	delete(dict, beginWord)
	prev := map[string][]string{}
	level := map[string]bool{beginWord: true}
	for len(level) > 0 && !level[endWord] {
		next := map[string]bool{}
		for w := range level {
			for i := 0; i < len(w); i++ {
				for c := 'a'; c <= 'z'; c++ {
					s := w[:i] + string(c) + w[i+1:]
					if dict[s] {
						next[s] = true
						prev[s] = append(prev[s], w)
					}
				}
			}
		}
		for w := range next {
			delete(dict, w)
		}
		level = next
	}

	res := [][]string{}
	queue := [][]string{{endWord}}
	for len(queue) > 0 {
		path := queue[0]
		queue = queue[1:]
		last := path[len(path)-1]
		if last == beginWord {
			out := make([]string, len(path))
			for i, w := range path {
				out[len(path)-1-i] = w
			}
			res = append(res, out)
			continue
		}
		for _, p := range prev[last] {
			queue = append(queue, append(path, p))
		}
	}
	return res
}
