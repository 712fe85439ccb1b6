description: Many dead ends are listed before the way on, and sort before it too.
begin: mm
end: zz
word_list: [am, bm, cm, dm, ma, mb, mc, md, mz, zz]
expected: 3
