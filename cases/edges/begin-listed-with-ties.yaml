description: The begin word is listed, and two shortest ladders leave it, beside a longer one.
begin: pan
end: bit
word_list: [ban, pit, pan, pun, bit, bin, but, pat, put]
expected: 4
