func distance(a, b string) int {
	n := 0
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

func ladderLength(beginWord string, endWord string, wordList []string) int {
	present := false
	for _, w := range wordList {
		if w == endWord {
			present = true
		}
	}
	if !present {
		return 0
	}
	current := beginWord
	count := 1
	for _, w := range wordList {
		if distance(current, endWord) == 1 {
			return count + 1
		}
		if distance(current, w) == 1 {
			current = w
			count++
		}
	}
	return 0
}
