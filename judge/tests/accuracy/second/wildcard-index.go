type item struct {
	word string
	hops int
}

func masksOf(word string) []string {
	buf := []byte(word)
	masks := make([]string, 0, len(buf))
	for i := range buf {
		buf[i] = '*'
		masks = append(masks, string(buf))
	}
	return masks
}

func ladderLength(beginWord string, endWord string, wordList []string) int {
	index := map[string][]string{}
	for _, word := range wordList {
		for _, m := range masksOf(word) {
			index[m] = append(index[m], word)
		}
	}

	seen := map[string]bool{beginWord: true}
	q := []item{{beginWord, 1}}
	for len(q) > 0 {
		cur := q[0]
		q = q[1:]
		if cur.word == endWord {
			return cur.hops
		}
		for _, m := range masksOf(cur.word) {
			for _, word := range index[m] {
				if !seen[word] {
					seen[word] = true
					q = append(q, item{word, cur.hops + 1})
				}
			}
			delete(index, m)
		}
	}
	return 0
}
