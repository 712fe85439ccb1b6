description: Six ladders are equally short.
begin: aaa
end: bbb
word_list: [bab, aab, bbb, abb, baa, bba, aba]
expected: 4
