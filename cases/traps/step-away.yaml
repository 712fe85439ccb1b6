description: The ladder must spoil a letter that is already right.
begin: aax
end: bbx
word_list: [aay, bay, bby, bbx]
expected: 5
