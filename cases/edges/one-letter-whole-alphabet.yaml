description: All one-letter words are neighbours, wherever the end is listed.
begin: c
end: "n"
word_list: [a, b, c, d, e, f, g, h, i, j, k, l, m, "n", o, p, q, r, s, t, u, v, w, x, "y", z]
expected: 2
