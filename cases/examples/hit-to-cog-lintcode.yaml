description: The same list under LintCode's rules, where the end word need not be listed.
begin: hit
end: cog
word_list: [hot, dot, dog, lot, log]
expected: 5
rules: lintcode
