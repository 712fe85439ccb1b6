description: A depth-first search meets the long ladder first.
begin: a
end: z
word_list: [b, z]
expected: 2
