const ladderLength = (beginWord, endWord, wordList) => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const unvisited = new Set(wordList);
  let row = [beginWord];
  let depth = 1;

  while (row.length > 0) {
    const nextRow = [];
    row.forEach((word) => {
      if (word === endWord) {
        return depth;
      }
      for (let pos = 0; pos < word.length; pos++) {
        letters
          .map((l) => `${word.substring(0, pos)}${l}${word.substring(pos + 1)}`)
          .filter((w) => unvisited.delete(w))
          .forEach((w) => nextRow.push(w));
      }
    });
    row = nextRow;
    depth++;
  }

  return 0;
};
