description: The end word is listed, and has no neighbour.
begin: hit
end: zap
word_list: [hot, dot, dog, zap, lot]
expected: 0
