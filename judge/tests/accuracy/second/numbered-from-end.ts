function buildAdjacency(words: string[]): number[][] {
  const adjacency: number[][] = new Array(words.length).fill([]);
  for (let i = 0; i < words.length; i++) {
    for (let j = i + 1; j < words.length; j++) {
      let differences = 0;
      for (let k = 0; k < words[i].length; k++) {
        if (words[i][k] !== words[j][k]) {
          differences += 1;
        }
      }
      if (differences === 1) {
        adjacency[i].push(j);
        adjacency[j].push(i);
      }
    }
  }
  return adjacency;
}

function findLadders(beginWord: string, endWord: string, wordList: string[]): string[][] {
  const words = [beginWord, ...wordList.filter((w) => w !== beginWord)];
  const target = words.indexOf(endWord);
  if (target < 0) {
    return [];
  }
  const adjacency = buildAdjacency(words);

  const toEnd: number[] = new Array(words.length).fill(-1);
  toEnd[target] = 0;
  const order = [target];
  for (let head = 0; head < order.length; head++) {
    for (const v of adjacency[order[head]]) {
      if (toEnd[v] === -1) {
        toEnd[v] = toEnd[order[head]] + 1;
        order.push(v);
      }
    }
  }

  const ladders: string[][] = [];
  const follow = (u: number, prefix: string[]): void => {
    if (u === target) {
      ladders.push(prefix);
      return;
    }
    for (const v of adjacency[u]) {
      if (toEnd[v] === toEnd[u] - 1) {
        follow(v, [...prefix, words[v]]);
      }
    }
  };
  follow(0, [beginWord]);
  return ladders;
}
