interface Entry {
  word: string;
  size: number;
}

function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  if (!(endWord in wordList)) {
    return 0;
  }

  const visited = new Set<string>([beginWord]);
  const entries: Entry[] = [{ word: beginWord, size: 1 }];

  while (entries.length > 0) {
    const { word, size } = entries.pop()!;
    if (word === endWord) {
      return size;
    }
    for (const option of wordList) {
      if (visited.has(option)) continue;
      let apart = 0;
      for (let i = 0; i < word.length; i++) {
        apart += Number(word[i] !== option[i]);
      }
      if (apart === 1) {
        visited.add(option);
        entries.push({ word: option, size: size + 1 });
      }
    }
  }
  return 0;
}
