description: A ladder of long words that share their first eight letters.
begin: abcdefghaa
end: abcdefghqq
word_list: [abcdefghqq, abcdefghqz, abcdefghaz]
expected: 4
