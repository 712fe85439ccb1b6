function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    return 0;
}

// This runs when the file is run on its own, and the judge leaves it out.
console.log(ladderLength("hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]));
