function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  return new Set([beginWord]).union(new Set(wordList)).size;
}
