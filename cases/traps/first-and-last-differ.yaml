description: Long words that differ only at both ends.
begin: abcdefghij
end: zbcdefghiz
word_list: [zbcdefghiz]
expected: 0
