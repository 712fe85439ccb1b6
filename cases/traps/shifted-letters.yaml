description: Dropping the first letter and adding a last one is no step.
begin: abcde
end: bcdef
word_list: [bcdef]
expected: 0
