//! The small edits that may fix a Python solution.

use runner::build::Part;
use runner::build::vocabulary::{
    CountedExpression, JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Switch,
    Switches, Trap, Vocabulary, rewrite,
};
use runner::process::CrashCause;

const EXPRESSION: Switch =
    Switch { opening: "(($CODE) if not $ON else", arm: "($CODE) if $ON else", closing: "0)" };

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget { for_a_build: 160 << 10, for_a_copy: 160 << 10 },
    step: "ladder_step($NUMBER)",
    switches: Switches {
        is_on: "ladder_is_on($FIRST, $LAST)",
        cloning: None,
        statement: Switch { opening: "if not $ON:\n $CODE", arm: "elif $ON:\n $CODE", closing: "" },
        condition: EXPRESSION,
        value: Some(EXPRESSION),
        values: &[Part::field("for_statement", "right")],
    },
    counted_expressions: &[CountedExpression {
        part: Part::field("for_in_clause", "right"),
        before: "",
        after: " if not ladder_step(0)",
    }],
    show: "ladder_show($NUMBER, lambda: $a)",
    keeping_a_value: None,
    negation: "not ($a)",
    increment: "$a += 1",
    save: "saved_letter = $a",
    restore: "$a = saved_letter",
    returning: "return $a",
    make_changeable: |_| None,
    methods: Methods {
        sizes: &["len ( $a )"],
        equals: &[],
        contains: &[],
        adding: &["append", "appendleft", "add", "extend", "put", "heappush", "insert"],
        changing: None,
    },
    errors: PlainErrors {
        undefined_names: &[
            ["NameError: name '", "' is not defined"],
            ["AttributeError: 'Solution' object has no attribute '", "'"],
        ],
        misuses: &[
            "has no attribute",
            "is not callable",
            "unhashable type",
            "does not support item assignment",
            "positional argument",
        ],
        missing_values: &["NoneType"],
        // The driver raises this in place of starting a debugger.
        causes: &[("Breakpoint", CrashCause::Breakpoint)],
        of_age: &["NameError", "AttributeError", "ImportError", "ModuleNotFoundError", "TypeError"],
    },
    relatives: &[
        "and or",
        "True False",
        "popleft pop",
        "append appendleft",
        "append extend",
        "add remove discard",
        "add update",
        "ascii_lowercase ascii_uppercase",
        "any all",
        "list set",
    ],
    rewrites: &[
        rewrite("not $a", "$a"),
        rewrite("while $name < len ( $a ) : $body", "for _ in range(len($a)): $body"),
        rewrite("$f ( $name )", "$name"),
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
            rewrites: &[
                rewrite("$f=deque|collections.deque ( $word )", "$f([$word])"),
                rewrite("set ( $word )", "{$word}"),
                rewrite("$a . extend ( $word )", "$a.append($word)"),
                rewrite("$a . update ( $word )", "$a.add($word)"),
                rewrite("$a += $word", "$a.append($word)"),
            ],
            given: &[],
            advice: "`$CODE` takes the word's letters, not the word. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[
                rewrite("$f=deque|collections.deque ( ( $word , $n ) )", "$f([($word, $n)])"),
                rewrite("$f=deque|collections.deque ( [ $word , $n=0|1|2 ] )", "$f([($word, $n)])"),
            ],
            given: &[],
            advice: "`$CODE` queues two items, not one pair. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[
                rewrite("$name is $word", "$name == $word"),
                rewrite("$name is not $word", "$name != $word"),
            ],
            given: &[],
            advice: "`$CODE` compares identity, not the strings' values. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("str ( $name )", "\"\".join($name)")],
            given: &["$name = list ( $a )"],
            advice: "`$CODE` keeps the list's brackets and commas. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[
                rewrite("return $a . reverse ( )", "return $a[::-1]"),
                rewrite("$b . append ( $a . reverse ( ) )", "$b.append($a[::-1])"),
                rewrite("$b = $a . reverse ( )", "$b = $a[::-1]"),
            ],
            given: &[],
            advice: "`$a.reverse()` reverses in place and returns `None`. Write `$a[::-1]`.",
        },
        Trap {
            rewrites: &[rewrite("$a . append ( $name )", "$a.append($name[:])")],
            given: &["$name . pop ( )"],
            advice: "`$CODE` stores the list itself, which changes afterwards. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[
                rewrite("dict . fromkeys ( $a , [ ] )", "{key: [] for key in $a}"),
                rewrite("[ [ ] ] * $n", "[[] for _ in range($n)]"),
            ],
            given: &[],
            advice: "`$CODE` holds one list many times. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("for $name in $a : $body", "for $name in list($a): $body")],
            given: &["$a . $m=remove|discard ( $name )"],
            advice: "You remove from `$a` while iterating over it. Loop over a copy, `list($a)`.",
        },
    ],
};
