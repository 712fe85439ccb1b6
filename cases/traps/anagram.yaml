description: Swapping two letters is two changes.
begin: ab
end: ba
word_list: [ba]
expected: 0
