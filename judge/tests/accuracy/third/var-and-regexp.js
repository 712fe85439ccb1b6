var ladderLength = function (beginWord, endWord, wordList) {
    var steps = new Map();
    steps.set(beginWord, 1);
    var list = [beginWord];

    for (var head = 0; head < list.length; head++) {
        var word = list[head];
        if (word == endWord) {
            return steps.get(word);
        }
        for (var i = 0; i < word.length; i++) {
            var re = new RegExp("^" + word.substring(0, i) + "." + word.substring(i + 1) + "$");
            var matches = wordList.filter(function (w) {
                return re.test(w);
            });
            for (var m = 0; m < matches.length; m++) {
                if (!steps.has(matches[m])) {
                    steps.set(matches[m], steps.get(word) + 1);
                    list.push(matches[m]);
                }
            }
        }
    }
    return 0;
};
