description: A ring at each end, for searches that start from both.
begin: aa
end: yy
word_list: [aa, ab, bb, ba, yy, yz, zz, zy]
expected: 0
