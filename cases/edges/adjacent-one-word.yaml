description: One step, with nothing else in the list.
begin: lead
end: load
word_list: [load]
expected: 2
