;(function (root, factory) {
    root["ladder" + "Length"] = factory("abcdefghijklmnopqrstuvwxyz");
})(globalThis, function (letters) {
    return function (beginWord, endWord, wordList) {
        const words = new Set(wordList);
        let ring = [beginWord];
        for (let depth = 1; ring.length > 0; depth++) {
            const found = [];
            for (const w of ring) {
                if (w === endWord) return depth;
                for (let i = 0; i < w.length; i++) {
                    for (const c of letters) {
                        const x = w.slice(0, i) + c + w.slice(i + 1);
                        if (words.delete(x)) found.push(x);
                    }
                }
            }
            ring = found;
        }
        return 0;
    };
});
