//! The small edits that may fix a Go solution.

use runner::build::vocabulary::{
    LevelLoop, Methods, MutantBudget, PlainErrors, Switch, Switches, Trap, Vocabulary, rewrite,
};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget { for_a_build: 80 << 10, for_a_copy: 40 << 10 },
    step: "ladderStep($NUMBER);",
    switches: Switches {
        is_on: "ladderIsOn($FIRST, $LAST)",
        cloning: None,
        statement: Switch::of_statements("} else { panic(0) }"),
        condition: Switch::OF_CONDITIONS,
        value: None,
        values: &[],
    },
    counted_expressions: &[],
    show: "ladderShow($NUMBER, $a);",
    keeping_a_value: None,
    negation: "!($a)",
    increment: "$a++",
    save: "savedLetter := $a",
    restore: "$a = savedLetter",
    returning: "return $a",
    make_changeable: |_| None,
    methods: Methods {
        sizes: &["len ( $a )", "$a . Len ( )"],
        equals: &[],
        contains: &[],
        adding: &["append", "PushBack", "PushFront", "Push"],
        changing: None,
    },
    errors: PlainErrors::NONE,
    relatives: &["Front Back", "PushBack PushFront", ":= ="],
    rewrites: &[
        rewrite("uint8", "int"),
        rewrite("int8", "int"),
        rewrite("int32", "int64"),
        rewrite("uint32", "uint64"),
        rewrite("$a [ $i ] = $name", "$a[$i] = byte('a' + $name)"),
        rewrite("append ( $name , $a )", "append($name[:len($name):len($name)], $a)"),
        rewrite("append ( $a , $name )", "append($a, append($name[:0:0], $name...))"),
        rewrite("append ( $a , $b )", "append([]string{$b}, $a...)"),
        rewrite("$a [ : 0 ]", "nil"),
        rewrite("$a := $name", "$a := append($name[:0:0], $name...)"),
        rewrite("$a [ $b ] = [ ] $t { $c }", "$a[$b] = append($a[$b], $c)"),
        rewrite("$a [ len ( $a ) - 1 ]", "$a[0]"),
        rewrite("$a [ : len ( $a ) - 1 ]", "$a[1:]"),
        rewrite("var $a map [ $k ] $v", "$a := map[$k]$v{}"),
        rewrite("make ( [ ] $t , $n )", "make([]$t, 0, $n)"),
        rewrite(
            "for $i := 0 ; $i < len ( $q ) ; $c $body",
            "for $i, sizeNow := 0, len($q); $i < sizeNow; $c $body",
        ),
        rewrite(
            "for _ , $name := range $q $body",
            "for place := 0; place < len($q); place++ { $name := $q[place]; $body }",
        ),
        rewrite("return $a", "continue"),
        rewrite("return $a", "break"),
        rewrite("$a [ : $i ] + $a [ $j : ]", "$a[:$i] + \"*\" + $a[$j:]"),
    ],
    additions: &[
        rewrite("$s [ $name ]", "$s[$name] = true"),
        rewrite("$s [ $name ]", "delete($s, $name)"),
        rewrite("$s [ $a ] = true", "if $s[$a] { continue }"),
        rewrite("$s [ $a ] = true", "$s[$begin] = true"),
        rewrite("$s [ $a ] = $b", "if _, isThere := $s[$a]; isThere { continue }"),
        rewrite("$s [ 0 ]", "$s = $s[1:]"),
        rewrite("$s = append ( $s , $a )", "$s = $s[:len($s)-1]"),
        rewrite("$s = append ( $s , $a )", "$s = nil"),
        rewrite("$s = append ( $s , $a )", "$s = append($s, $begin)"),
        rewrite("$s = append ( $s , $a )", "$s = append($s, $end)"),
        rewrite("$name := $a [ $i ]", "$a[$i] = $name"),
        rewrite("$s [ $a ] = true", "if !$s[$end] { return $NOTHING }"),
        rewrite("$d [ $a ] = $d [ $b ] + 1", "if $d[$a] != $d[$b]+1 { continue }"),
        rewrite("$g [ $a ] = append ( $g [ $a ] , $b )", "$g[$b] = append($g[$b], $a)"),
    ],
    openings: &[],
    joint_rewrites: &[],
    speedups: &[],
    level_loops: &[LevelLoop {
        pattern: "for $a > 0 $body",
        outer: "for $a > 0 {",
        inner: "for waiting := len($queue); waiting > 0; waiting-- {",
    }],
    traps: &[
        Trap {
            rewrites: &[
                rewrite(
                    "$a := append ( $name , $b )",
                    "$a := append($name[:len($name):len($name)], $b)",
                ),
                rewrite(
                    "append ( $a , append ( $name , $b ) )",
                    "append($a, append($name[:len($name):len($name)], $b))",
                ),
            ],
            given: &[],
            advice: "`append($name, $b)` may reuse `$name`'s backing array and overwrite an \
                     earlier append. Copy `$name` first.",
        },
        Trap {
            rewrites: &[rewrite(
                "append ( $a , $name )",
                "append($a, append($name[:0:0], $name...))",
            )],
            given: &["$name = append ( $name , $b )"],
            advice: "`$CODE` makes no copy, so later changes to `$name` change what was stored. \
                     Store `append([]string(nil), $name...)`.",
        },
        Trap {
            rewrites: &[rewrite("$shadow := $a", "$shadow = $a")],
            given: &[],
            advice: "`:=` declares a new `$shadow` that shadows the outer one. Use `=` instead \
                     of `:=`.",
        },
    ],
};
