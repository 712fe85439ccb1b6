description: The smallest input there is.
begin: a
end: b
word_list: [b]
expected: 2
