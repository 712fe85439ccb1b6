description: Words that YAML reads as booleans are words here.
begin: tree
end: trug
word_list: [true, trug]
expected: 3
