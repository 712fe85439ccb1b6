description: Words that older YAML reads as booleans, at both ends.
begin: no
end: on
word_list: [nn, on]
expected: 3
