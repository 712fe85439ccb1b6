description: A ladder of long words that share their last eight letters.
begin: aacdefghij
end: qqcdefghij
word_list: [qqcdefghij, zqcdefghij, zacdefghij]
expected: 4
