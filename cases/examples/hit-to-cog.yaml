description: The classic example, with two ladders of five words.
begin: hit
end: cog
word_list: [hot, dot, dog, lot, log, cog]
expected: 5
