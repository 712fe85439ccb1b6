description: Every JavaScript array has a member `map`, but this list lacks the word.
begin: cap
end: mop
word_list: [mop]
expected: 0
