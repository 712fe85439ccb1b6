//! The small edits that may fix a Python solution.

use runner::build::Part;
use runner::build::vocabulary::{
    CountedExpression, JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Trap,
    Vocabulary, rewrite,
};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget {
        first_batch: 96,
        later_batches: 480,
        most_mutants: 2400,
        builds_at_once: 2,
    },
    step: "ladder_step()",
    counted_expressions: &[CountedExpression {
        part: Part::field("for_in_clause", "right"),
        before: "",
        after: " if not ladder_step()",
    }],
    show: "ladder_show($NUMBER, lambda: $a)",
    keeping_a_value: None,
    negation: "not ($a)",
    increment: "$a += 1",
    save: "saved_letter = $a",
    restore: "$a = saved_letter",
    returning: "return $a",
    guard: "if $a:",
    make_changeable: |_| None,
    methods: Methods {
        sizes: &["len ( $a )"],
        least: &["min ( $a , $b )"],
        equals: &[],
        contains: &[],
        adding: &["append", "appendleft", "add", "extend", "put", "heappush", "insert"],
        changing: None,
    },
    errors: PlainErrors {
        undefined_name: Some(["NameError: name '", "' is not defined"]),
        misuses: &[
            "has no attribute",
            "is not callable",
            "unhashable type",
            "does not support item assignment",
            "positional argument",
        ],
        missing_values: &["NoneType"],
    },
    relatives: &[
        "and or",
        "True False",
        "min max",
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
        rewrite("not $a", "$a"),
        rewrite("$a in $b", "$a not in $b"),
        rewrite("$a not in $b", "$a in $b"),
        rewrite("$a . pop ( )", "$a.pop(0)"),
        rewrite("$a . pop ( $b )", "$a.pop()"),
        rewrite("$a . append ( $name )", "$a.append($name[:])"),
        rewrite("$a . append ( $name )", "$a.append($name[::-1])"),
        rewrite("$a . append ( $name )", "$a = [$name]"),
        rewrite("$a [ $b ] = [ $c ]", "$a[$b].append($c)"),
        rewrite("$a [ $b ] = { $c }", "$a[$b].add($c)"),
        rewrite("$a [ $b ] = $c", "$a.setdefault($b, $c)"),
        rewrite("$a [ $b ]", "$a.get($b, [])"),
        rewrite("$a = $name", "$a = $name.copy()"),
        rewrite("$a = $b = $c", "$a, $b = $c, $c"),
        rewrite("$a . clear ( )", "$a = type($a)()"),
        rewrite("$a [ : : - 1 ]", "$a"),
        rewrite("$a + [ $b ]", "[$b] + $a"),
        rewrite("[ $b ] + $a", "$a + [$b]"),
        rewrite("$a . replace ( $a [ $i ] , $c )", "($a[:$i] + $c + $a[$i + 1:])"),
        rewrite("$a . replace ( $a [ $i ] , $c , 1 )", "($a[:$i] + $c + $a[$i + 1:])"),
        rewrite("return $a", "return $a[::-1]"),
        rewrite("$a [ $b ] = $c", "$a[$b] = $a.get($b, []) + $c"),
        rewrite("return $a", "continue"),
        rewrite("$a and $b", "$a"),
        rewrite("$a and $b", "$b"),
        rewrite("$a or $b", "$a"),
        rewrite("$a or $b", "$b"),
        rewrite("$a [ : $i ] + $a [ $j : ]", "$a[:$i] + \"*\" + $a[$j:]"),
    ],
    additions: &[
        rewrite("$a not in $s", "$s.add($a)"),
        rewrite("$a in $s", "$s.add($a)"),
        rewrite("$a in $s", "$s.discard($a)"),
        rewrite("$a in $s", "$s.discard($begin)"),
        rewrite("$name = $s & $a", "$s -= $name"),
        rewrite("$s . $m=add|append ( $a )", "if $a in $s: continue"),
        rewrite("$s . add ( $a )", "$s.add($begin)"),
        rewrite("$s . add ( $a )", "$s.discard($a)"),
        rewrite("$s . add ( $a )", "$s.clear()"),
        rewrite("$s . append ( $a )", "$s.pop()"),
        rewrite("$s . append ( $a )", "$s.clear()"),
        rewrite("$s . append ( $a )", "$s.reverse()"),
        rewrite("$s . append ( $a )", "$s.append($begin)"),
        rewrite("$s . append ( $a )", "$s.append($end)"),
        rewrite("$s [ $a ] = $b", "if $a in $s: continue"),
        rewrite("$s [ $a ] = $b", "$s.clear()"),
        rewrite("$name = $a [ $i ]", "$a[$i] = $name"),
        rewrite("$d [ $a ] = $d [ $b ] + 1", "if $d[$a] != $d[$b] + 1: continue"),
        rewrite("$g [ $a ] . $m=append|add ( $b )", "$g[$b].$m($a)"),
    ],
    openings: &["if $end not in $list: return $NOTHING", "$list.append($begin)"],
    joint_rewrites: &[],
    speedups: &[
        JointRewrite {
            rewrites: &[rewrite("$a in $list", "$a in $list")],
            opening: Some("$list = set($list)"),
        },
        JointRewrite {
            rewrites: &[rewrite("$a not in $list", "$a not in $list")],
            opening: Some("$list = set($list)"),
        },
    ],
    level_loops: &[LevelLoop {
        pattern: "while $a : $body",
        outer: "while $a:",
        inner: "for _ in range(len($queue)):",
    }],
    traps: &[
        Trap {
            pattern: "$f=deque|collections.deque ( $word )",
            given: None,
            fixed: "$f([$word])",
            advice: "`$f($word)` queues the word's letters, not the word. Write `$f([$word])`.",
        },
        Trap {
            pattern: "set ( $word )",
            given: None,
            fixed: "{$word}",
            advice: "`set($word)` holds the word's letters, not the word. Write `{$word}`.",
        },
        Trap {
            pattern: "$f=deque|collections.deque ( ( $word , $n ) )",
            given: None,
            fixed: "$f([($word, $n)])",
            advice: "`$f(($word, $n))` queues two items, not one pair. Write `$f([($word, \
                     $n)])`.",
        },
        Trap {
            pattern: "$f=deque|collections.deque ( [ $word , $n=0|1|2 ] )",
            given: None,
            fixed: "$f([($word, $n)])",
            advice: "`$f([$word, $n])` queues two items, not one pair. Write `$f([($word, \
                     $n)])`.",
        },
        Trap {
            pattern: "$a . extend ( $word )",
            given: None,
            fixed: "$a.append($word)",
            advice: "`$a.extend($word)` adds the word's letters, not the word. Write \
                     `$a.append($word)`.",
        },
        Trap {
            pattern: "$a . update ( $word )",
            given: None,
            fixed: "$a.add($word)",
            advice: "`$a.update($word)` adds the word's letters, not the word. Write \
                     `$a.add($word)`.",
        },
        Trap {
            pattern: "$a += $word",
            given: None,
            fixed: "$a.append($word)",
            advice: "`$a += $word` adds the word's letters, not the word. Write \
                     `$a.append($word)`.",
        },
        Trap {
            pattern: "$name is $word",
            given: None,
            fixed: "$name == $word",
            advice: "`$name is $word` compares identity, not the strings' values. Write `$name == \
                     $word`.",
        },
        Trap {
            pattern: "$name is not $word",
            given: None,
            fixed: "$name != $word",
            advice: "`$name is not $word` compares identity, not the strings' values. Write `$name \
                     != $word`.",
        },
        Trap {
            pattern: "str ( $name )",
            given: Some("$name = list ( $a )"),
            fixed: "\"\".join($name)",
            advice: "`str($name)` keeps the list's brackets and commas. Write \
                     `\"\".join($name)`.",
        },
        Trap {
            pattern: "return $a . reverse ( )",
            given: None,
            fixed: "return $a[::-1]",
            advice: "`$a.reverse()` reverses in place and returns `None`. Write `$a[::-1]`.",
        },
        Trap {
            pattern: "$b . append ( $a . reverse ( ) )",
            given: None,
            fixed: "$b.append($a[::-1])",
            advice: "`$a.reverse()` reverses in place and returns `None`. Write `$a[::-1]`.",
        },
        Trap {
            pattern: "$b = $a . reverse ( )",
            given: None,
            fixed: "$b = $a[::-1]",
            advice: "`$a.reverse()` reverses in place and returns `None`. Write `$a[::-1]`.",
        },
        Trap {
            pattern: "$a . append ( $name )",
            given: Some("$name . pop ( )"),
            fixed: "$a.append($name[:])",
            advice: "`$a.append($name)` stores the list itself, which changes afterwards. Write \
                     `$a.append($name[:])`.",
        },
        Trap {
            pattern: "dict . fromkeys ( $a , [ ] )",
            given: None,
            fixed: "{key: [] for key in $a}",
            advice: "`dict.fromkeys($a, [])` gives every key the same list. Write `{key: [] for \
                     key in $a}`.",
        },
        Trap {
            pattern: "[ [ ] ] * $n",
            given: None,
            fixed: "[[] for _ in range($n)]",
            advice: "`[[]] * $n` holds one list many times. Write `[[] for _ in range($n)]`.",
        },
        Trap {
            pattern: "for $name in $other : $body",
            given: Some("$other . $m=remove|discard ( $name )"),
            fixed: "for $name in list($other): $body",
            advice: "You remove from `$other` while iterating over it. Loop over a copy, \
                     `list($other)`.",
        },
    ],
};
