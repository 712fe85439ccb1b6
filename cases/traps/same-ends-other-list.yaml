description: The ends of the classic example with a shorter ladder, for answers kept between calls.
begin: hit
end: cog
word_list: [cog, cot, hot]
expected: 4
