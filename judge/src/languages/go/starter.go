package main

import "fmt"

func ladderLength(beginWord string, endWord string, wordList []string) int {
	return 0
}

// This runs under `go run`, and the judge leaves it out.
func main() {
	fmt.Println(ladderLength("hit", "cog", []string{"hot", "dot", "dog", "lot", "log", "cog"}))
}
