// Breadth-first search that notes every parent of each word, and then walks back from the end.
// Every walk back reaches the begin word, so no time goes on dead ends.
// For N words of L letters: O(26 * N * L^2) time, plus the size of the answer.
func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	unvisited := make(map[string]bool, len(wordList))
	for _, word := range wordList {
		unvisited[word] = true
	}

	parents := map[string][]string{}
	level := []string{beginWord}
	for len(level) > 0 && parents[endWord] == nil {
		// A word is removed only once its level is whole, since it may have several parents.
		for _, word := range level {
			delete(unvisited, word)
		}
		var nextLevel []string
		for _, word := range level {
			letters := []byte(word)
			for i := range letters {
				for letter := byte('a'); letter <= 'z'; letter++ {
					letters[i] = letter
					if !unvisited[string(letters)] {
						continue
					}
					next := string(letters)
					if parents[next] == nil {
						nextLevel = append(nextLevel, next)
					}
					parents[next] = append(parents[next], word)
				}
				letters[i] = word[i]
			}
		}
		level = nextLevel
	}

	var ladders [][]string
	var walkBack func(word string, path []string)
	walkBack = func(word string, path []string) {
		path = append(path, word)
		if word == beginWord {
			ladders = append(ladders, reversed(path))
		}
		for _, parent := range parents[word] {
			walkBack(parent, path)
		}
	}
	walkBack(endWord, nil)
	return ladders
}

func reversed(path []string) []string {
	ladder := make([]string, len(path))
	for i, word := range path {
		ladder[len(path)-1-i] = word
	}
	return ladder
}
