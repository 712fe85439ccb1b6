description: Removing one neighbour from the list must not hide the next.
begin: a
end: b
word_list: [z, b]
expected: 2
