description: The end is `length`, which JavaScript's arrays keep for themselves.
begin: lungts
end: length
word_list: [lungth, length]
expected: 3
