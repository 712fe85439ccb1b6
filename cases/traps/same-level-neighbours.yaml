description: Words of one level are neighbours, which must not raise their distances.
begin: aa
end: dd
word_list: [ba, ca, da, dd, ea]
expected: 3
