description: Words that YAML reads as no value are words here.
begin: bull
end: nulk
word_list: [null, nulk]
expected: 3
