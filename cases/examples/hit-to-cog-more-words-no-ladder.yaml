description: More routes toward an end word that is not listed.
begin: hit
end: cog
word_list: [hot, dot, dog, lot, log, dit, hig, dig]
expected: 0
