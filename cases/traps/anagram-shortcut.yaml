description: The ends are anagrams, and the real ladder is longer.
begin: salt
end: slat
word_list: [slat, sllt]
expected: 3
