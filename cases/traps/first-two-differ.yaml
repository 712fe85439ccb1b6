description: Long words that differ only at the start, where a packed key overflows.
begin: aacdefghij
end: zzcdefghij
word_list: [zzcdefghij]
expected: 0
