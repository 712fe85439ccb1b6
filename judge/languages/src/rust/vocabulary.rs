//! The small edits that may fix a Rust solution.

use runner::build::Part;
use runner::build::vocabulary::{
    CountedExpression, JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Switch,
    Switches, Trap, ValueKeeper, Vocabulary, rewrite,
};
use runner::syntax::{Edit, Node};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget { for_a_build: 48 << 10, for_a_copy: 48 << 10 },
    step: "crate::ladder_copies::step($NUMBER);",
    switches: Switches {
        is_on: "crate::ladder_copies::is_on($FIRST, $LAST)",
        cloning: Some("Clone::clone(&$a)"),
        statement: Switch {
            opening: "match () { _ if !$ON => {\n$CODE",
            arm: "} _ if $ON => {\n$CODE",
            closing: "} _ => loop {} }",
        },
        condition: Switch::OF_CONDITIONS,
        // The arms of a `match` would hide each other's type errors, and assignments do not.
        value: Some(Switch {
            opening: "({ let ladder_value; match () { _ if !$ON => ladder_value = $CODE,",
            arm: "_ if $ON => ladder_value = $CODE,",
            closing: "_ => loop {} } ladder_value })",
        }),
        values: &[
            Part::field("let_declaration", "value"),
            Part::field("closure_expression", "body"),
            Part::field("match_arm", "value"),
        ],
    },
    counted_expressions: &[CountedExpression {
        part: Part::field("closure_expression", "body"),
        before: "{ crate::ladder_copies::step(0); ",
        after: " }",
    }],
    show: "ladder_show!($NUMBER, $a);",
    keeping_a_value: Some(ValueKeeper {
        before: "let ladder_value = ",
        after: ";",
        value: "ladder_value",
    }),
    negation: "!($a)",
    increment: "$a += 1;",
    save: "let saved_letter = $a;",
    restore: "$a = saved_letter;",
    returning: "return $a;",
    make_changeable,
    methods: Methods {
        sizes: &["$a . len ( )"],
        equals: &["eq"],
        contains: &["contains", "contains_key"],
        adding: &["push", "push_back", "push_front", "insert", "extend"],
        changing: Some(&[
            "push",
            "push_back",
            "push_front",
            "pop",
            "pop_front",
            "pop_back",
            "insert",
            "remove",
            "swap_remove",
            "extend",
            "append",
            "clear",
            "drain",
            "retain",
            "entry",
            "truncate",
            "reverse",
            "sort",
            "sort_by",
            "sort_by_key",
            "take",
            "get_mut",
        ]),
    },
    errors: PlainErrors::NONE,
    relatives: &[
        ".. ..=",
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
    ],
    rewrites: &[
        rewrite("u8", "u32"),
        rewrite("i8", "i32"),
        rewrite("u16", "u32"),
        rewrite("u32", "u64"),
        rewrite("i32", "i64"),
        rewrite("$a . pop ( )", "(!$a.is_empty()).then(|| $a.remove(0))"),
        rewrite("$a . pop ( ) . unwrap ( )", "$a.remove(0)"),
        rewrite("$a . swap_remove ( $b )", "$a.remove($b)"),
        rewrite("$a . unwrap ( )", "$a.cloned().unwrap_or_default()"),
        rewrite("& $a [ $b ]", "$a.get($b).into_iter().flatten()"),
        rewrite("$a . insert ( $b , $c )", "$a.entry($b).or_insert($c)"),
        rewrite("$a . insert ( $b , vec ! [ $c ] )", "$a.entry($b).or_insert(vec![]).push($c)"),
        rewrite("$a . or_insert ( vec ! [ $c ] )", "$a.or_default().push($c)"),
        rewrite("$a . push ( $b ) ;", "*$a = vec![$b];"),
        rewrite("$a . binary_search ( $b ) . is_ok ( )", "$a.contains($b)"),
        rewrite("let $shadow = $a ;", "$shadow = $a;"),
        rewrite("let mut $shadow = $a ;", "$shadow = $a;"),
        rewrite("\" {}{} \"", "\"{}*{}\""),
        rewrite("$a . rev ( )", "$a"),
        rewrite("while $name < $a . len ( ) $body", "for _ in 0..$a.len() $body"),
        rewrite("$a . push ( $b . clone ( ) )", "$a.push($b.iter().rev().cloned().collect())"),
        rewrite("$a as i32", "$a as i32 + 1"),
        rewrite("$a . unwrap_or ( 0 ) + 1", "$a.map_or(0, |steps| steps + 1)"),
        rewrite("while let $name = $a $body", "while let $name @ Some(_) = $a $body"),
        rewrite("$a . $m=skip|take ( $b )", "$a"),
    ],
    additions: &[
        rewrite("$changed . contains ( & $a )", "$changed.insert($a.clone());"),
        rewrite("$changed . contains ( $a )", "$changed.remove($a);"),
        rewrite("$changed . contains ( $a )", "$changed.insert($a.clone());"),
        rewrite("$changed . contains ( $a )", "$changed.insert($a);"),
        rewrite("$changed . $m=contains|remove ( $a )", "$changed.remove(&$begin);"),
        rewrite("$s . insert ( $name )", "if $s.contains(&$name) { continue; }"),
        rewrite("$s . insert ( $a . clone ( ) )", "if $s.contains(&$a) { continue; }"),
        rewrite("$s . insert ( $a . clone ( ) , $b )", "if $s.contains_key(&$a) { continue; }"),
        rewrite("$s . insert ( $a )", "$s.insert($begin.clone());"),
        rewrite("$s . insert ( $a )", "$s.clear();"),
        rewrite("$s . insert ( $a . clone ( ) )", "$s.remove(&$a);"),
        rewrite("! $changed [ $a ]", "$changed[$a] = true;"),
        rewrite("$s [ $a ] = true", "if $s[$a] { continue; }"),
        rewrite("$s [ $a ] = true", "$s[$a] = false;"),
        rewrite("$s . push ( $name )", "if $s.contains(&$name) { continue; }"),
        rewrite("$s . push ( $a )", "$s.pop();"),
        rewrite("$s . push ( $a )", "$s.clear();"),
        rewrite("$s . push ( $a )", "$s.reverse();"),
        rewrite("$s . push ( $a )", "$s.push($begin.clone());"),
        rewrite("$s . push ( $a )", "$s.push($end.clone());"),
        rewrite("$changed . binary_search ( $a )", "$changed.sort();"),
        rewrite("let $name = $a [ $i ] ;", "$a[$i] = $name;"),
        rewrite("$d [ $a ] = $d [ $b ] + 1", "if $d[$a] != $d[$b] + 1 { continue; }"),
        rewrite("$g [ $a ] . push ( $b )", "$g[$b].push($a);"),
    ],
    openings: &["if !$list.contains(&$end) { return $NOTHING; }"],
    joint_rewrites: &[JointRewrite {
        rewrites: &[
            rewrite("$same . pop ( )", "$same.pop().map(|std::cmp::Reverse(least)| least)"),
            rewrite("$same . push ( $a )", "$same.push(std::cmp::Reverse($a))"),
            rewrite("BinaryHeap :: from ( [ $a ] )", "BinaryHeap::from([std::cmp::Reverse($a)])"),
            rewrite("BinaryHeap < $t >", "BinaryHeap<std::cmp::Reverse<$t>>"),
        ],
        opening: None,
    }],
    speedups: &[JointRewrite {
        rewrites: &[rewrite("$list . contains ( $a )", "listed_words.contains($a)")],
        opening: Some(
            "let listed_words = std::collections::HashSet::<String>::from_iter($list.clone());",
        ),
    }],
    level_loops: &[
        LevelLoop {
            pattern: "while ! $a $body",
            outer: "while !$a {",
            inner: "for _ in 0..$queue.len() {",
        },
        LevelLoop {
            pattern: "while $a > 0 $body",
            outer: "while $a > 0 {",
            inner: "for _ in 0..$queue.len() {",
        },
        LevelLoop {
            pattern: "while let Some ( $a ) = $queue . pop_front ( ) $body",
            outer: "while !$queue.is_empty() {",
            inner: "for _ in 0..$queue.len() {\nlet $a = $queue.pop_front().unwrap();",
        },
    ],
    traps: &[
        Trap {
            rewrites: &[rewrite("$a .. $z='z'|b'z'", "$a..=$z")],
            given: &[],
            advice: "`$CODE` stops before `z`. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("$a=0|0u8 .. $z=26|26u8", "b'a'..=b'z'")],
            given: &["$w [ $i ] = $name ;"],
            advice: "`$CODE` gives numbers, not letters. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("let $shadow = $a ;", "$shadow = $a;")],
            given: &["let mut $shadow = $b ;"],
            advice: "`let` declares a new `$shadow` that shadows the outer one. Remove the `let`.",
        },
        Trap {
            rewrites: &[rewrite("$a . binary_search ( $b ) . is_ok ( )", "$a.contains($b)")],
            given: &[],
            advice: "`binary_search` can miss a word unless the list is sorted. Sort `$a` first, \
                     or use a set.",
        },
        Trap {
            rewrites: &[rewrite(
                "$a . clone ( ) . $m=insert|remove|push|push_back ( $b )",
                "$a.$m($b)",
            )],
            given: &[],
            advice: "`$a.clone().$m(…)` changes a copy, not `$a` itself. Remove the `.clone()`.",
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
