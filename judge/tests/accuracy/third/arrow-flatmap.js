const findLadders = (beginWord, endWord, wordList) => {
  const near = (a, b) => [...a].filter((c, i) => c !== b[i]).length === 1
  const depth = new Map([[beginWord, 0]])
  const queue = [beginWord]

  for (const word of queue) {
    wordList
      .filter(w => !depth.get(w) && near(word, w))
      .forEach(w => {
        depth.set(w, depth.get(word) + 1)
        queue.push(w)
      })
  }
  if (!depth.has(endWord)) return []

  const ladders = word =>
    word === beginWord
      ? [[word]]
      : queue
          .filter(w => depth.get(w) === depth.get(word) - 1 && near(w, word))
          .flatMap(ladders)
          .map(path => [...path, word])

  return ladders(endWord)
}
