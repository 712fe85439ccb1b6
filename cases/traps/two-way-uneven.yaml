description: A two-way search that changes sides mid-level meets on the longer ladder.
begin: aa
end: bb
word_list: [bb, bc, ca, cc, ac]
expected: 4
