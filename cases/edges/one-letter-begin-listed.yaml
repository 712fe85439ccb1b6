description: A listed begin word is not a step.
begin: a
end: c
word_list: [a, b, c]
expected: 2
