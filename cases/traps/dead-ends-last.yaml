description: Many dead ends are listed after the way on, and sort after it too.
begin: mm
end: aa
word_list: [aa, am, wm, xm, ym, zm, mw, mx, my, mz]
expected: 3
