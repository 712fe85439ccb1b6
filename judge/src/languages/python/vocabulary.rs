//! The small edits that may mend a Python solution.

use crate::build::vocabulary::{Trap, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    batches: &[480, 960, 960],
    builds_at_once: 2,
    functions: &["function_definition"],
    loops: &["while_statement", "for_statement"],
    blocks: &["block"],
    declarations: &[
        ("assignment", "left"),
        ("for_statement", "left"),
        ("for_in_clause", "left"),
        ("named_expression", "name"),
        ("parameters", ""),
        ("typed_parameter", ""),
        ("default_parameter", "name"),
    ],
    is_indented: true,
    step: "ladder_step()",
    counted_expressions: &[("for_in_clause", "right", "$a if not ladder_step()")],
    negation: "not ($a)",
    increment: "$a += 1",
    saving: ["saved_letter = $a", "$a = saved_letter"],
    make_changeable: |_| None,
    relatives: &[
        "popleft pop",
        "append appendleft",
        "append extend",
        "add remove discard",
        "add update",
        "ascii_lowercase ascii_uppercase",
        "any all",
        "list set",
        "if elif",
    ],
    rewrites: &[
        ("not $a", "$a"),
        ("$a in $b", "$a not in $b"),
        ("$a not in $b", "$a in $b"),
        ("$a . pop ( )", "$a.pop(0)"),
        ("$a . pop ( $b )", "$a.pop()"),
        ("$a . append ( $name )", "$a.append($name[:])"),
        ("$a . append ( $name )", "$a.append($name[::-1])"),
        ("$a . append ( $name )", "$a = [$name]"),
        ("$a [ $b ] = [ $c ]", "$a[$b].append($c)"),
        ("$a [ $b ] = { $c }", "$a[$b].add($c)"),
        ("$a [ $b ] = $c", "$a.setdefault($b, $c)"),
        ("$a [ $b ]", "$a.get($b, [])"),
        ("$a = $name", "$a = $name.copy()"),
        ("$a = $b = $c", "$a, $b = $c, $c"),
        ("$a . clear ( )", "$a = type($a)()"),
        ("$a [ : : - 1 ]", "$a"),
        ("$a + [ $b ]", "[$b] + $a"),
        ("[ $b ] + $a", "$a + [$b]"),
        ("$a . replace ( $a [ $i ] , $c )", "($a[:$i] + $c + $a[$i + 1:])"),
        ("$a . replace ( $a [ $i ] , $c , 1 )", "($a[:$i] + $c + $a[$i + 1:])"),
        ("return $a", "return $a[::-1]"),
        ("$a [ $b ] = $c", "$a[$b] = $a.get($b, []) + $c"),
        ("return $a", "continue"),
    ],
    additions: &[
        ("$a not in $s", "$s.add($a)"),
        ("$a in $s", "$s.add($a)"),
        ("$a in $s", "$s.discard($a)"),
        ("$a in $s", "$s.discard($begin)"),
        ("$name = $s & $a", "$s -= $name"),
        ("$s . $m=add|append ( $a )", "if $a in $s: continue"),
        ("$s . add ( $a )", "$s.add($begin)"),
        ("$s . add ( $a )", "$s.discard($a)"),
        ("$s . add ( $a )", "$s.clear()"),
        ("$s . append ( $a )", "$s.pop()"),
        ("$s . append ( $a )", "$s.clear()"),
        ("$s . append ( $a )", "$s.reverse()"),
        ("$s . append ( $a )", "$s.append($begin)"),
        ("$s . append ( $a )", "$s.append($end)"),
        ("$s [ $a ] = $b", "if $a in $s: continue"),
        ("$s [ $a ] = $b", "$s.clear()"),
        ("$name = $a [ $i ]", "$a[$i] = $name"),
        ("", "if $end not in $list: return $NOTHING"),
        ("", "$list.append($begin)"),
        ("$d [ $a ] = $d [ $b ] + 1", "if $d[$a] != $d[$b] + 1: continue"),
        ("$g [ $a ] . $m=append|add ( $b )", "$g[$b].$m($a)"),
    ],
    joint_rewrites: &[],
    speedups: &[
        &[("$a in $list", "$a in $list"), ("", "$list = set($list)")],
        &[("$a not in $list", "$a not in $list"), ("", "$list = set($list)")],
    ],
    level_loops: &[("while $a : $body", "while $a:", "for _ in range(len($queue)):")],
    traps: &[
        Trap {
            pattern: "$f=deque|collections.deque ( $word )",
            given: "",
            mended: "$f([$word])",
            advice: "`$f($word)` queues the word's letters, not the word. Write `$f([$word])`.",
        },
        Trap {
            pattern: "set ( $word )",
            given: "",
            mended: "{$word}",
            advice: "`set($word)` holds the word's letters, not the word. Write `{$word}`.",
        },
        Trap {
            pattern: "$f=deque|collections.deque ( ( $word , $n ) )",
            given: "",
            mended: "$f([($word, $n)])",
            advice: "`$f(($word, $n))` queues two items, not one pair. Write `$f([($word, \
                     $n)])`.",
        },
        Trap {
            pattern: "$f=deque|collections.deque ( [ $word , $n=0|1|2 ] )",
            given: "",
            mended: "$f([($word, $n)])",
            advice: "`$f([$word, $n])` queues two items, not one pair. Write `$f([($word, \
                     $n)])`.",
        },
        Trap {
            pattern: "$a . extend ( $word )",
            given: "",
            mended: "$a.append($word)",
            advice: "`$a.extend($word)` adds the word's letters, not the word. Write \
                     `$a.append($word)`.",
        },
        Trap {
            pattern: "$a . update ( $word )",
            given: "",
            mended: "$a.add($word)",
            advice: "`$a.update($word)` adds the word's letters, not the word. Write \
                     `$a.add($word)`.",
        },
        Trap {
            pattern: "$a += $word",
            given: "",
            mended: "$a.append($word)",
            advice: "`$a += $word` adds the word's letters, not the word. Write \
                     `$a.append($word)`.",
        },
        Trap {
            pattern: "$name is $word",
            given: "",
            mended: "$name == $word",
            advice: "`$name is $word` compares objects, and equal words can be two. Write \
                     `$name == $word`.",
        },
        Trap {
            pattern: "$name is not $word",
            given: "",
            mended: "$name != $word",
            advice: "`$name is not $word` compares objects, and equal words can be two. Write \
                     `$name != $word`.",
        },
        Trap {
            pattern: "str ( $name )",
            given: "$name = list ( $a )",
            mended: "\"\".join($name)",
            advice: "`str($name)` keeps the list's brackets and commas. Write \
                     `\"\".join($name)`.",
        },
        Trap {
            pattern: "return $a . reverse ( )",
            given: "",
            mended: "return $a[::-1]",
            advice: "`$a.reverse()` reverses the list in place, and gives `None`. Write \
                     `$a[::-1]`.",
        },
        Trap {
            pattern: "$b . append ( $a . reverse ( ) )",
            given: "",
            mended: "$b.append($a[::-1])",
            advice: "`$a.reverse()` reverses the list in place, and gives `None`. Write \
                     `$a[::-1]`.",
        },
        Trap {
            pattern: "$b = $a . reverse ( )",
            given: "",
            mended: "$b = $a[::-1]",
            advice: "`$a.reverse()` reverses the list in place, and gives `None`. Write \
                     `$a[::-1]`.",
        },
        Trap {
            pattern: "$a . append ( $name )",
            given: "$name . pop ( )",
            mended: "$a.append($name[:])",
            advice: "`$a.append($name)` stores the list itself, which changes afterwards. Write \
                     `$a.append($name[:])`.",
        },
        Trap {
            pattern: "dict . fromkeys ( $a , [ ] )",
            given: "",
            mended: "{key: [] for key in $a}",
            advice: "`dict.fromkeys($a, [])` gives every key the same list. Write `{key: [] for \
                     key in $a}`.",
        },
        Trap {
            pattern: "[ [ ] ] * $n",
            given: "",
            mended: "[[] for _ in range($n)]",
            advice: "`[[]] * $n` holds one list many times. Write `[[] for _ in range($n)]`.",
        },
        Trap {
            pattern: "for $name in $other : $body",
            given: "$other . $m=remove|discard ( $name )",
            mended: "for $name in list($other): $body",
            advice: "The loop removes from `$other` while it goes through it. Loop over a copy, \
                     `list($other)`.",
        },
    ],
};
