%YAML 1.2
---
# Every key, under its own name.
name: plain
description: "A description: with a colon, and full-width ｔｅｘｔ，kept."
begin: hit
end: cog
word_list: [hot, dot, dog, lot, log, cog]
expected: 5
rules: leetcode
---
description: |
  Several lines, with a fence:
  ```
  begin: x
  ```
beginWord: HIT
endWord: "Dot"
wordList:
  - hot
  - 'dot'
  - hot
expected: "3"
---
---
begin_word: null
end_word: true
word_list: [true, none]
expected: 0.0
rules:
---
name: plain
begin: no
end: no
word_list: []
expected:
rules: LintCode
...
