// A Queue of its own beside LeetCode's priority queue, an enum, and a function defined twice.
enum Mark { Unseen, Seen }

class Queue {
    constructor(private readonly heap = new MinPriorityQueue<[string, number]>((entry) => entry[1])) {}
    put(word: string, steps: number): void { this.heap.enqueue([word, steps]); }
    take(): [string, number] | null { return this.heap.dequeue(); }
}

function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    return -1;
}

function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const marks = new Map(wordList.map((word) => [word, Mark.Unseen]));
    const queue = new Queue();
    queue.put(beginWord, 1);
    for (let entry = queue.take(); entry; entry = queue.take()) {
        const [word, steps] = entry;
        if (word === endWord) return steps;
        for (let i = 0; i < word.length; i++) {
            for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                const other = word.slice(0, i) + letter + word.slice(i + 1);
                if (marks.get(other) !== Mark.Unseen) continue;
                marks.set(other, Mark.Seen);
                queue.put(other, steps + 1);
            }
        }
    }
    return 0;
}

export = ladderLength;
