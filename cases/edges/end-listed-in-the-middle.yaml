description: The first step heads the list, and the last but one closes it.
begin: cold
end: warm
word_list: [cord, card, warm, ward]
expected: 5
