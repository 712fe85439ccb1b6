description: Two ladders merge at `mine` and part again, which makes four.
begin: lane
end: mist
word_list: [mint, line, mist, mane, mise, mine]
expected: 5
