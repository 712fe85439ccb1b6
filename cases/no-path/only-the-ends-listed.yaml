description: Both ends are listed, with nothing between them.
begin: hot
end: dog
word_list: [hot, dog]
expected: 0
