func ladderLength(beginWord string, endWord string, wordList []string) int {
	words := append([]string{beginWord}, wordList...)
	id := map[string]int{}
	for i, w := range words {
		id[w] = i
	}
	adj := make([][]int, len(words))
	for i, w := range words {
		for k := range w {
			b := []byte(w)
			for b[k] = 'a'; b[k] <= 'z'; b[k]++ {
				if j, ok := id[string(b)]; ok && b[k] != w[k] {
					adj[i] = append(adj[i], j)
				}
			}
		}
	}
	target := id[endWord]
	dist := make([]int, len(words))
	dist[0] = 1
	q := []int{0}
	for len(q) > 0 {
		u := q[0]
		q = q[1:]
		for _, v := range adj[u] {
			if dist[v] == 0 {
				dist[v] = dist[u] + 1
				q = append(q, v)
			}
		}
	}
	return dist[target]
}
