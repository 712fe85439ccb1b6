func ladderLength(beginWord string, endWord string, wordList []string) int {
	const unknown = 1 << 30
	words := append([]string{beginWord}, wordList...)
	cost := make([]int, len(words))
	for i := range cost {
		cost[i] = unknown
	}
	cost[0] = 1

	for pass := 0; pass < len(beginWord); pass++ {
		for i, from := range words {
			if cost[i] == unknown {
				continue
			}
			for j, to := range words {
				if cost[i]+1 < cost[j] && hamming(from, to) == 1 {
					cost[j] = cost[i] + 1
				}
			}
		}
	}

	for i, w := range words {
		if w == endWord && cost[i] != unknown {
			return cost[i]
		}
	}
	return 0
}

func hamming(s, t string) (d int) {
	for k := 0; k < len(s); k++ {
		if s[k] != t[k] {
			d++
		}
	}
	return
}
