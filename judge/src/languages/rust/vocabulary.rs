//! The small edits that may mend a Rust solution.

use crate::build::vocabulary::{Trap, Vocabulary};
use crate::syntax::{Edit, Node};

pub const VOCABULARY: Vocabulary = Vocabulary {
    batches: &[80, 160, 160],
    builds_at_once: 2,
    functions: &["function_item"],
    loops: &["while_expression", "for_expression", "loop_expression"],
    blocks: &["block"],
    declarations: &[
        ("let_declaration", "pattern"),
        ("let_condition", "pattern"),
        ("for_expression", "pattern"),
        ("parameter", "pattern"),
        ("closure_parameters", ""),
        ("match_arm", "pattern"),
    ],
    is_indented: false,
    step: "crate::ladder_driver::step();",
    counted_expressions: &[("closure_expression", "body", "{ crate::ladder_driver::step(); $a }")],
    negation: "!($a)",
    increment: "$a += 1;",
    saving: ["let saved_letter = $a;", "$a = saved_letter;"],
    make_changeable,
    relatives: &[
        "pop_front pop_back",
        "push_back push_front",
        "front back",
        "first last",
        "contains remove insert",
        "any all",
        "is_some is_none",
        "is_ok is_err",
        "take skip",
        "filter take_while",
        "u8 u32",
        "i8 i32",
        "u16 u32",
        "u32 u64",
        "i32 i64",
    ],
    rewrites: &[
        ("! $a", "$a"),
        ("$a . pop ( )", "(!$a.is_empty()).then(|| $a.remove(0))"),
        ("$a . pop ( ) . unwrap ( )", "$a.remove(0)"),
        ("$a . swap_remove ( $b )", "$a.remove($b)"),
        ("$a . unwrap ( )", "$a.cloned().unwrap_or_default()"),
        ("& $a [ $b ]", "$a.get($b).into_iter().flatten()"),
        ("$a . insert ( $b , $c )", "$a.entry($b).or_insert($c)"),
        ("$a . insert ( $b , vec ! [ $c ] )", "$a.entry($b).or_default().push($c)"),
        ("$a . or_insert ( vec ! [ $c ] )", "$a.or_default().push($c)"),
        ("$a . push ( $b ) ;", "*$a = vec![$b];"),
        ("$a . binary_search ( $b ) . is_ok ( )", "$a.contains($b)"),
        ("let $shadow = $a ;", "$shadow = $a;"),
        ("let mut $shadow = $a ;", "$shadow = $a;"),
        ("\" {}{} \"", "\"{}*{}\""),
        ("return $a ;", "continue;"),
        ("return $a ;", "break;"),
        ("return ;", "continue;"),
    ],
    additions: &[
        ("$changed . contains ( & $a )", "$changed.insert($a.clone());"),
        ("$changed . contains ( $a )", "$changed.remove($a);"),
        ("$changed . contains ( $a )", "$changed.insert($a.clone());"),
        ("$changed . contains ( $a )", "$changed.insert($a);"),
        ("$changed . $m=contains|remove ( $a )", "$changed.remove(&$begin);"),
        ("$s . insert ( $name )", "if $s.contains(&$name) { continue; }"),
        ("$s . insert ( $a . clone ( ) )", "if $s.contains(&$a) { continue; }"),
        ("$s . insert ( $a . clone ( ) , $b )", "if $s.contains_key(&$a) { continue; }"),
        ("$s . insert ( $a )", "$s.insert($begin.clone());"),
        ("$s . insert ( $a )", "$s.clear();"),
        ("$s . insert ( $a . clone ( ) )", "$s.remove(&$a);"),
        ("! $changed [ $a ]", "$changed[$a] = true;"),
        ("$s [ $a ] = true", "if $s[$a] { continue; }"),
        ("$s [ $a ] = true", "$s[$a] = false;"),
        ("$s . push ( $name )", "if $s.contains(&$name) { continue; }"),
        ("$s . push ( $a )", "$s.pop();"),
        ("$s . push ( $a )", "$s.clear();"),
        ("$s . push ( $a )", "$s.reverse();"),
        ("$s . push ( $a )", "$s.push($begin.clone());"),
        ("$s . push ( $a )", "$s.push($end.clone());"),
        ("$changed . binary_search ( $a )", "$changed.sort();"),
        ("let $name = $a [ $i ] ;", "$a[$i] = $name;"),
        ("", "if !$list.contains(&$end) { return $NOTHING; }"),
        ("$d [ $a ] = $d [ $b ] + 1", "if $d[$a] != $d[$b] + 1 { continue; }"),
        ("$g [ $a ] . push ( $b )", "$g[$b].push($a);"),
    ],
    joint_rewrites: &[&[
        ("$same . pop ( )", "$same.pop().map(|std::cmp::Reverse(least)| least)"),
        ("$same . push ( $a )", "$same.push(std::cmp::Reverse($a))"),
        ("BinaryHeap < $t >", "BinaryHeap<std::cmp::Reverse<$t>>"),
    ]],
    speedups: &[&[
        ("$list . contains ( $a )", "listed_words.contains($a)"),
        ("", "let listed_words = std::collections::HashSet::<String>::from_iter($list.clone());"),
    ]],
    level_loops: &[
        ("while ! $a $body", "while !$a {", "for _ in 0..$queue.len() {"),
        ("while $a > 0 $body", "while $a > 0 {", "for _ in 0..$queue.len() {"),
        (
            "while let Some ( $a ) = $queue . pop_front ( ) $body",
            "while !$queue.is_empty() {",
            "for _ in 0..$queue.len() {\nlet $a = $queue.pop_front().unwrap();",
        ),
    ],
    traps: &[
        Trap {
            pattern: "$a .. $z='z'|b'z'",
            given: "",
            mended: "$a..=$z",
            advice: "`$a..$z` stops before `z`. Write `$a..=$z`.",
        },
        Trap {
            pattern: "let $shadow = $a ;",
            given: "let mut $shadow = $b ;",
            mended: "$shadow = $a;",
            advice: "`let` makes a new `$shadow` for this block, and leaves the outer one as it \
                     was. Remove the `let`.",
        },
        Trap {
            pattern: "$a . binary_search ( $b ) . is_ok ( )",
            given: "",
            mended: "$a.contains($b)",
            advice: "`binary_search` can miss a word unless the list is sorted. Sort `$a` \
                     first, or use a set.",
        },
        Trap {
            pattern: "$a . clone ( ) . $m=insert|remove|push|push_back ( $b )",
            given: "",
            mended: "$a.$m($b)",
            advice: "`$a.clone().$m(…)` changes a copy, and leaves `$a` as it was. Remove the \
                     `.clone()`.",
        },
    ],
};

fn make_changeable(name: Node) -> Option<Edit> {
    let declaration =
        name.parent().filter(|parent| parent.is(&["let_declaration", "parameter"]))?;
    declaration
        .part("mutable_specifier")
        .is_none()
        .then(|| Edit::insert(name.range().start, "mut "))
}
