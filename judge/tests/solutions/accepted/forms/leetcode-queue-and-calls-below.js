// Sloppy mode, LeetCode's Queue, an earlier attempt of the same name, and calls at the bottom.
var ladderLength = function(beginWord, endWord, wordList) {
    throw new Error("too slow")
}

var ladderLength = function(beginWord, endWord, wordList) {
    words = new Set(wordList)
    const queue = new Queue([[beginWord, 1]])
    while (!queue.isEmpty()) {
        const [word, steps] = queue.dequeue()
        if (word === endWord) return steps
        for (other of variants(word)) {
            if (words.delete(other)) queue.enqueue([other, steps + 1])
        }
    }
    return 0
}

const result = ladderLength("hit", "cog", require("./words.json").all)
console.log(`${result.toFixed()} words`)

const variants = (word) => [...word].flatMap((_, i) => letters.map((c) => word.slice(0, i) + c + word.slice(i + 1)))
const letters = [..."abcdefghijklmnopqrstuvwxyz"]
