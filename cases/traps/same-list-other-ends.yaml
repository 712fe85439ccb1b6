description: The list of the classic example with other ends, for graphs kept between calls.
begin: cog
end: hot
word_list: [hot, dot, dog, lot, log, cog]
expected: 4
