name: strictly
description: Best-first search reaches a needed word by a longer way first, however it breaks ties.
begin: abbb
end: cbca
word_list: [dbbb, dcbd, dcbb, cdcd, dabb, cdac, cabb, ddad, cdad, dcad, cbca, cacd, cbaa, cbac, cacb]
expected: 11
---
name: on-a-tie
description: Best-first search reaches a needed word by a longer way first, if it prefers old words.
begin: aaca
end: bcab
word_list: [bcab, baca, bcca, ccab, ccaa, caca, ccca]
expected: 6
---
name: on-the-other-tie
description: Best-first search reaches a needed word by a longer way first, if it prefers new words.
begin: aaa
end: abb
word_list: [abb, baa, bab, bbb, caa, cab]
expected: 5
