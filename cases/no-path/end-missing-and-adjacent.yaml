description: The end word is one letter away, and not listed.
begin: cat
end: cot
word_list: [dog, cut]
expected: 0
