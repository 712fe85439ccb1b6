description: The ends are one step apart, and a longer way exists.
begin: cold
end: cord
word_list: [bold, word, cord, wold]
expected: 2
