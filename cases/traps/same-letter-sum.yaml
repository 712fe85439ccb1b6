description: The two changes cancel in a sum of letter codes.
begin: bc
end: ad
word_list: [ad]
expected: 0
