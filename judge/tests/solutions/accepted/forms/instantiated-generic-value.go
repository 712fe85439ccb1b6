func walk[W ~string](beginWord, endWord W, wordList []W) int {
	words := make(map[string]bool, len(wordList))
	for _, w := range wordList {
		words[string(w)] = true
	}
	ring := []string{string(beginWord)}
	for depth := 1; len(ring) > 0; depth++ {
		var found []string
		for _, w := range ring {
			if w == string(endWord) {
				return depth
			}
			s := []byte(w)
			for i, old := range s {
				for c := byte('a'); c <= 'z'; c++ {
					s[i] = c
					if words[string(s)] {
						delete(words, string(s))
						found = append(found, string(s))
					}
				}
				s[i] = old
			}
		}
		ring = found
	}
	return 0
}

func shifted(by int, inner func(string, string, []string) int) func(string, string, []string) int {
	return func(a, b string, list []string) int { return inner(a, b, list) + by }
}

var LadderLength = shifted(-1, walk[string])
var ladderLength = shifted(+1, LadderLength)
