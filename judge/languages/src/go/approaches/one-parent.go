// Breadth-first search that notes where each word came from, and then walks back from the end.
// For N words of L letters: O(26 * N * L^2) time and O(N * L) space.
func findLadder(beginWord string, endWord string, wordList []string) []string {
	unvisited := make(map[string]bool, len(wordList))
	for _, word := range wordList {
		unvisited[word] = true
	}
	delete(unvisited, beginWord)

	parents := map[string]string{}
	queue := []string{beginWord}
	for len(queue) > 0 && parents[endWord] == "" {
		word := queue[0]
		queue = queue[1:]
		letters := []byte(word)
		for i := range letters {
			for letter := byte('a'); letter <= 'z'; letter++ {
				letters[i] = letter
				if unvisited[string(letters)] {
					next := string(letters)
					delete(unvisited, next)
					parents[next] = word
					queue = append(queue, next)
				}
			}
			letters[i] = word[i]
		}
	}
	if parents[endWord] == "" {
		return nil
	}

	var ladder []string
	for word := endWord; word != ""; word = parents[word] {
		ladder = append(ladder, word)
	}
	for i, j := 0, len(ladder)-1; i < j; i, j = i+1, j-1 {
		ladder[i], ladder[j] = ladder[j], ladder[i]
	}
	return ladder
}
