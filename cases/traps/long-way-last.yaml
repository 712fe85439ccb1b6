description: A search with a stack meets the long ladder first.
begin: aa
end: bb
word_list: [ba, bb, ac, cc, cb]
expected: 3
