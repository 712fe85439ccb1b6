description: The same routes under LintCode's rules, none shorter than five words.
begin: hit
end: cog
word_list: [hot, dot, dog, lot, log, dit, hig, dig]
expected: 5
rules: lintcode
