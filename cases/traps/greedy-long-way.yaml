description: The closer-looking step leads to the end the long way round.
begin: aaaa
end: bbbb
word_list: [baaa, bbaa, bbca, bbcd, becd, beed, beeb, bebb, bbbb, aaaz, aabz, abbz, bbbz]
expected: 6
