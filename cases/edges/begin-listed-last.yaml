description: The list is the ladder backwards.
begin: cold
end: warm
word_list: [warm, ward, card, cord, cold]
expected: 5
