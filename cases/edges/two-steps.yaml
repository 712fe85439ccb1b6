description: The shortest ladder that has a middle word.
begin: cat
end: cog
word_list: [cot, cog]
expected: 3
