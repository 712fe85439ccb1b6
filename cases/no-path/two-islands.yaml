description: Each end has a group of its own.
begin: cat
end: pin
word_list: [cot, cut, cub, pin, win, wig]
expected: 0
