description: The begin word heads the list, and the end word closes it.
begin: cold
end: warm
word_list: [cold, cord, card, ward, warm]
expected: 5
