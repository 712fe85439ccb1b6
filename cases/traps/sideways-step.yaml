description: The first step brings the word no closer to the end.
begin: aa
end: bb
word_list: [az, bb, bz]
expected: 4
