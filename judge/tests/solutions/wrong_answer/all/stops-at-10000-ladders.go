// Stops collecting at 10,000 ladders.
// diagnosis: only-large-inputs
func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	depth := map[string]int{beginWord: 0}
	parents := map[string][]string{}
	for queue := []string{beginWord}; len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		for _, next := range wordList {
			changes := 0
			for i := range word {
				if word[i] != next[i] {
					changes++
				}
			}
			if changes != 1 {
				continue
			}
			if _, seen := depth[next]; !seen {
				depth[next] = depth[word] + 1
				queue = append(queue, next)
			}
			if depth[next] == depth[word]+1 {
				parents[next] = append(parents[next], word)
			}
		}
	}
	ladders := [][]string{}
	var back func(ladder []string)
	back = func(ladder []string) {
		if ladder[0] == beginWord && len(ladders) < 10000 {
			ladders = append(ladders, ladder)
		}
		for _, parent := range parents[ladder[0]] {
			back(append([]string{parent}, ladder...))
		}
	}
	back([]string{endWord})
	return ladders
}
