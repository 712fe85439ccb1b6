//go:build ignore

// Another package's name, imports missing and unused, a local `sort`, and a `main` that needs other files.
package p0127

import "os"

func min(a, b int) int { return a }

func ladderLength(beginWord, endWord string, wordList []string) (steps int) {
	sort := struct{ seen map[string]int }{map[string]int{beginWord: 1}}
	listed := map[string]bool{}
	for _, word := range wordList {
		listed[word] = true
	}
	queue := list.New()
	queue.PushBack(beginWord)
	for queue.Len() > 0 {
		word := queue.Remove(queue.Front()).(string)
		for i := range word {
			for letter := 'a'; letter <= 'z'; letter++ {
				other := strings.Join([]string{word[:i], word[i+1:]}, string(letter))
				if listed[other] && sort.seen[other] == 0 {
					sort.seen[other] = sort.seen[word] + 1
					queue.PushBack(other)
				}
			}
		}
	}
	return sort.seen[endWord]
}

func main() {
	fmt.Println(ladderLength("hit", "cog", classicWords))
}
