description: The ends share all letters but one, in other places.
begin: abc
end: cad
word_list: [cad]
expected: 0
