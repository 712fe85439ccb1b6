description: One position must change, and later change again.
begin: aa
end: cc
word_list: [ba, bc, cc]
expected: 4
