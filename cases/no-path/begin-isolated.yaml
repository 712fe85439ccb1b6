description: No listed word is one step from the begin word.
begin: zap
end: cog
word_list: [hot, dot, dog, cog]
expected: 0
