description: The end is not listed, though every JavaScript array has a member of that name.
begin: cat
end: map
word_list: [cap]
expected: 0
