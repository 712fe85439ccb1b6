description: Each step changes one copy of a repeated letter, the last copy first.
begin: aaaa
end: bbbb
word_list: [abbb, aaab, bbbb, aabb]
expected: 5
