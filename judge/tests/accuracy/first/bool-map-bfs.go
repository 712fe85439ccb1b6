func ladderLength(beginWord string, endWord string, wordList []string) int {
	fresh := make(map[string]bool)
	for _, w := range wordList {
		fresh[w] = true
	}
	if !fresh[endWord] {
		return 0
	}
	queue := []string{beginWord}
	for steps := 1; len(queue) > 0; steps++ {
		var next []string
		for _, w := range queue {
			if w == endWord {
				return steps
			}
			for i := range w {
				b := []byte(w)
				for c := byte('a'); c <= 'z'; c++ {
					b[i] = c
					s := string(b)
					if _, ok := fresh[s]; ok && s != w {
						fresh[s] = false
						next = append(next, s)
					}
				}
			}
		}
		queue = next
	}
	return 0
}
