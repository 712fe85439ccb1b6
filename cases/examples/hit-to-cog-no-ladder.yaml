description: The classic example without its end word, which LeetCode requires in the list.
begin: hit
end: cog
word_list: [hot, dot, dog, lot, log]
expected: 0
