function ladderLength(beginWord, endWord, wordList) {
  if (wordList.indexOf(endWord) < 0) return 0;

  const remaining = new Set(wordList);
  remaining.delete(beginWord);
  let current = [beginWord];
  let count = 0;

  while (current.length > 0) {
    count++;
    const upcoming = [];
    current.forEach((word) => {
      if (word === endWord) {
        return count;
      }
      for (let p = 0; p < word.length; p++) {
        const parts = word.split("");
        for (let code = 97; code <= 122; code++) {
          parts[p] = String.fromCharCode(code);
          const joined = parts.join("");
          if (remaining.has(joined)) {
            remaining.delete(joined);
            upcoming.push(joined);
          }
        }
      }
    });
    current = upcoming;
  }

  return count;
}
