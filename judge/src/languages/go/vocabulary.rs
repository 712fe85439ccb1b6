//! The small edits that may mend a Go solution.

use crate::build::vocabulary::{Trap, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    batches: &[180, 360, 360],
    builds_at_once: 2,
    functions: &["function_declaration", "method_declaration", "func_literal"],
    loops: &["for_statement"],
    blocks: &["statement_list"],
    declarations: &[
        ("short_var_declaration", "left"),
        ("var_spec", "name"),
        ("range_clause", "left"),
        ("parameter_declaration", "name"),
    ],
    is_indented: false,
    step: "ladderStep();",
    counted_expressions: &[],
    negation: "!($a)",
    increment: "$a++",
    saving: ["savedLetter := $a", "$a = savedLetter"],
    make_changeable: |_| None,
    relatives: &[
        "Front Back",
        "PushBack PushFront",
        ":= =",
        "uint8 int",
        "int8 int",
        "int32 int64",
        "uint32 uint64",
    ],
    rewrites: &[
        ("! $a", "$a"),
        ("append ( $name , $a )", "append($name[:len($name):len($name)], $a)"),
        ("append ( $a , $name )", "append($a, append($name[:0:0], $name...))"),
        ("append ( $a , $b )", "append([]string{$b}, $a...)"),
        ("$a [ : 0 ]", "nil"),
        ("$a := $name", "$a := append($name[:0:0], $name...)"),
        ("$a [ $b ] = [ ] $t { $c }", "$a[$b] = append($a[$b], $c)"),
        ("$a [ len ( $a ) - 1 ]", "$a[0]"),
        ("$a [ : len ( $a ) - 1 ]", "$a[1:]"),
        ("var $a map [ $k ] $v", "$a := map[$k]$v{}"),
        ("make ( [ ] $t , $n )", "make([]$t, 0, $n)"),
        (
            "for $i := 0 ; $i < len ( $q ) ; $c $body",
            "for $i, sizeNow := 0, len($q); $i < sizeNow; $c $body",
        ),
        (
            "for _ , $name := range $q $body",
            "for place := 0; place < len($q); place++ { $name := $q[place]; $body }",
        ),
        ("return $a", "continue"),
        ("return $a", "break"),
    ],
    additions: &[
        ("$s [ $name ]", "$s[$name] = true"),
        ("$s [ $name ]", "delete($s, $name)"),
        ("$s [ $a ] = true", "if $s[$a] { continue }"),
        ("$s [ $a ] = true", "$s[$begin] = true"),
        ("$s [ $a ] = $b", "if _, isThere := $s[$a]; isThere { continue }"),
        ("$s [ 0 ]", "$s = $s[1:]"),
        ("$s = append ( $s , $a )", "$s = $s[:len($s)-1]"),
        ("$s = append ( $s , $a )", "$s = nil"),
        ("$s = append ( $s , $a )", "$s = append($s, $begin)"),
        ("$s = append ( $s , $a )", "$s = append($s, $end)"),
        ("$name := $a [ $i ]", "$a[$i] = $name"),
        ("$s [ $a ] = true", "if !$s[$end] { return $NOTHING }"),
        ("$d [ $a ] = $d [ $b ] + 1", "if $d[$a] != $d[$b]+1 { continue }"),
        ("$g [ $a ] = append ( $g [ $a ] , $b )", "$g[$b] = append($g[$b], $a)"),
    ],
    joint_rewrites: &[],
    speedups: &[],
    level_loops: &[(
        "for $a > 0 $body",
        "for $a > 0 {",
        "for waiting := len($queue); waiting > 0; waiting-- {",
    )],
    traps: &[
        Trap {
            pattern: "$a := append ( $name , $b )",
            given: "",
            mended: "$a := append($name[:len($name):len($name)], $b)",
            advice: "`append($name, $b)` may write into `$name`'s own array, over what another \
                     append put there. Copy `$name` first.",
        },
        Trap {
            pattern: "append ( $a , append ( $name , $b ) )",
            given: "",
            mended: "append($a, append($name[:len($name):len($name)], $b))",
            advice: "`append($name, $b)` may write into `$name`'s own array, over what another \
                     append put there. Copy `$name` first.",
        },
        Trap {
            pattern: "append ( $a , $name )",
            given: "$name = append ( $name , $b )",
            mended: "append($a, append($name[:0:0], $name...))",
            advice: "`append($a, $name)` keeps no copy, so later changes to `$name` change what \
                     was stored. Store `append([]string(nil), $name...)`.",
        },
        Trap {
            pattern: "$shadow := $a",
            given: "",
            mended: "$shadow = $a",
            advice: "`:=` declares a new `$shadow` for this block, and leaves the outer one as \
                     it was. Write `=` for `:=`.",
        },
    ],
};
