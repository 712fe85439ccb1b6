description: Long words that differ only at the end, past any short prefix.
begin: abcdefghaa
end: abcdefghzz
word_list: [abcdefghzz]
expected: 0
