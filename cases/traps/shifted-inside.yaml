description: Deleting one letter and inserting another is no step.
begin: abcde
end: acxde
word_list: [acxde]
expected: 0
