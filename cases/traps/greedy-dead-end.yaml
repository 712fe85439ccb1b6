description: The closer-looking step leads nowhere.
begin: aaa
end: bbb
word_list: [baa, aca, acc, bcc, bbc, bbb]
expected: 6
