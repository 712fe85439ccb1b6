description: A two-way search that takes single words from the side that has seen fewer meets too late.
begin: aaa
end: cbb
word_list: [abb, baa, bba, caa, cba, cbb]
expected: 4
---
description: The same trap, for the other choice when the sides have seen equally many.
begin: bdbb
end: bbca
word_list: [bbca, babb, bcca, bacb, bcbb, bccb]
expected: 5
