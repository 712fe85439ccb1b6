description: The last letter of the alphabet, where loops stop short.
begin: a
end: z
word_list: [z]
expected: 2
