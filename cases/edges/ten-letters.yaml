description: The longest words, changed at the first, a middle and the last position.
begin: background
end: packgrownt
word_list: [packgrownd, packgrownt, packground]
expected: 4
