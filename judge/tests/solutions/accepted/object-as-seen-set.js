// A plain object is safe for words of up to ten letters: its shortest such member is `constructor`.
var ladderLength = function (beginWord, endWord, wordList) {
  const listed = new Set(wordList);
  const steps = { [beginWord]: 1 };
  const queue = [beginWord];
  for (const word of queue) {
    if (word === endWord) return steps[word];
    for (let i = 0; i < word.length; i++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const next = word.slice(0, i) + letter + word.slice(i + 1);
        if (listed.has(next) && !(next in steps)) {
          steps[next] = steps[word] + 1;
          queue.push(next);
        }
      }
    }
  }
  return 0;
};
