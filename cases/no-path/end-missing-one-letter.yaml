description: A one-letter end word must be listed too.
begin: "y"
end: b
word_list: [a]
expected: 0
