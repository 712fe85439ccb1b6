description: The end word heads the list, and the first step closes it.
begin: cold
end: warm
word_list: [warm, card, ward, cord]
expected: 5
