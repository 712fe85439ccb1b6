// Indexes a Map with brackets, so the word `size` meets a member that cannot be set.
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const listed: any = new Map();
  for (const word of wordList) listed[word] = true; // fails here
  const steps = new Map([[beginWord, 1]]);
  for (const [word, count] of steps) {
    if (word === endWord) return count;
    for (let i = 0; i < word.length; i++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const next = word.slice(0, i) + letter + word.slice(i + 1);
        if (listed[next] !== undefined && !steps.has(next)) steps.set(next, count + 1);
      }
    }
  }
  return 0;
}
