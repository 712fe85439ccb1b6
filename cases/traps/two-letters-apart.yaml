description: Two neighbouring positions cannot change together.
begin: stone
end: stale
word_list: [stale]
expected: 0
