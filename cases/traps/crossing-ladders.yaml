description: Three ladders, of which the middle one shares a word with each of the others.
begin: cat
end: bog
word_list: [bot, cog, bat, bog, cot]
expected: 4
