description: The first letter of the alphabet, where loops start late.
begin: z
end: a
word_list: [a]
expected: 2
