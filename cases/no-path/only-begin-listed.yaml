description: The list holds the begin word alone.
begin: a
end: b
word_list: [a]
expected: 0
