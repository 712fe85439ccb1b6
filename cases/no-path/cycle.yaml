description: A ring of words that a search must not go round for ever.
begin: aa
end: zz
word_list: [ab, bb, ba, zz]
expected: 0
