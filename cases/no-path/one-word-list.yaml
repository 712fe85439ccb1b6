description: The list holds the end word alone, two steps away.
begin: hot
end: dog
word_list: [dog]
expected: 0
