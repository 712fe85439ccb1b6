var findLadders = function(beginWord, endWord, wordList) {
    const connected = (a, b) => {
        let diff = 0;
        for (let i = 0; i < a.length; i++) {
            if (a[i] !== b[i]) {
                diff++;
            }
        }
        return diff === 1;
    };

    let rest = wordList.filter((w) => w !== beginWord);
    const layers = [];
    let layer = [beginWord];
    while (!layer.includes(endWord)) {
        if (layer.length === 0) {
            return [];
        }
        layers.push(layer);
        const next = rest.filter((w) => layer.some((v) => connected(v, w)));
        rest = rest.filter((w) => !next.includes(w));
        layer = next;
    }

    let ladders = [[endWord]];
    for (let d = layers.length - 1; d >= 0; d--) {
        const longer = [];
        for (const ladder of ladders) {
            const before = layers[d].find((w) => connected(w, ladder[0]));
            longer.push([before, ...ladder]);
        }
        ladders = longer;
    }
    return ladders;
};
