description: Both ends are inside the list, and needed words are first and last.
begin: cold
end: warm
word_list: [ward, warm, cold, card, cord]
expected: 5
