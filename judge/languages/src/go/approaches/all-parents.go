// Breadth-first search that notes every parent of each word, and then walks back from the end.
// Every walk back reaches the begin word, so no time goes on dead ends.
// For N words of L letters: O(26 * N * L^2) time, plus the size of the answer.
func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	unseen := make(map[string]bool, len(wordList))
	for _, word := range wordList {
		unseen[word] = true
	}

	parents := map[string][]string{}
	length := 1
	for level := []string{beginWord}; len(level) > 0 && parents[endWord] == nil; length++ {
		// A word is removed only once its level is whole, since it may have several parents.
		for _, word := range level {
			delete(unseen, word)
		}
		var nextLevel []string
		for _, word := range level {
			letters := []byte(word)
			for i := range letters {
				for letter := byte('a'); letter <= 'z'; letter++ {
					letters[i] = letter
					if !unseen[string(letters)] {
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
	path := make([]string, length)
	var walkBack func(word string, place int)
	walkBack = func(word string, place int) {
		path[place] = word
		if word == beginWord {
			ladders = append(ladders, append([]string(nil), path...))
		}
		for _, parent := range parents[word] {
			walkBack(parent, place-1)
		}
	}
	walkBack(endWord, length-1)
	return ladders
}
