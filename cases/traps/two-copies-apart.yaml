description: Two copies of a letter cannot change together.
begin: noon
end: neen
word_list: [neen]
expected: 0
