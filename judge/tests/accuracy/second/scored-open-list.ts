interface Candidate {
    word: string;
    steps: number;
    score: number;
}

function mismatch(a: string, b: string): number {
    let total = 0;
    for (let i = 0; i < a.length; i++) {
        if (a[i] !== b[i]) {
            total++;
        }
    }
    return total;
}

function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const unseen = new Set<string>(wordList);
    unseen.delete(beginWord);
    const open: Candidate[] = [{ word: beginWord, steps: 1, score: 0 }];

    while (open.length > 0) {
        open.sort((a, b) => b.score - a.score);
        const { word, steps } = open.pop()!;
        if (word === endWord) {
            return steps;
        }
        for (const next of Array.from(unseen)) {
            if (mismatch(word, next) === 1) {
                unseen.delete(next);
                open.push({ word: next, steps: steps + 1, score: mismatch(next, endWord) });
            }
        }
    }
    return 0;
}
