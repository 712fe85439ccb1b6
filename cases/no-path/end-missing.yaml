description: Every step but the last is listed.
begin: cold
end: warm
word_list: [cord, card, ward]
expected: 0
