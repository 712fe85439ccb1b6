//! The small edits that may fix a Rust solution.

use runner::build::Part;
use runner::build::vocabulary::{
    CountedExpression, JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Trap,
    ValueKeeper, Vocabulary, rewrite,
};
use runner::syntax::{Edit, Node};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget {
        first_batch: 32,
        later_batches: 80,
        most_mutants: 400,
        builds_at_once: 2,
    },
    step: "crate::ladder_driver::step();",
    counted_expressions: &[CountedExpression {
        part: Part::field("closure_expression", "body"),
        before: "{ crate::ladder_driver::step(); ",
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
    guard: "if $a {",
    make_changeable,
    methods: Methods {
        sizes: &["$a . len ( )"],
        least: &["$a . min ( $b )", "$f=min|cmp::min|std::cmp::min ( $a , $b )"],
        equals: &["eq"],
        contains: &["contains", "contains_key"],
        adding: &["push", "push_back", "push_front", "insert", "extend"],
        oldest: &["pop_front", "front"],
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
        heaps: &["BinaryHeap"],
    },
    errors: PlainErrors::NONE,
    relatives: &[
        ".. ..=",
        "min max",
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
        rewrite("! $a", "$a"),
        rewrite("$a . pop ( )", "(!$a.is_empty()).then(|| $a.remove(0))"),
        rewrite("$a . pop ( ) . unwrap ( )", "$a.remove(0)"),
        rewrite("$a . swap_remove ( $b )", "$a.remove($b)"),
        rewrite("$a . unwrap ( )", "$a.cloned().unwrap_or_default()"),
        rewrite("& $a [ $b ]", "$a.get($b).into_iter().flatten()"),
        rewrite("$a . insert ( $b , $c )", "$a.entry($b).or_insert($c)"),
        rewrite("$a . insert ( $b , vec ! [ $c ] )", "$a.entry($b).or_default().push($c)"),
        rewrite("$a . or_insert ( vec ! [ $c ] )", "$a.or_default().push($c)"),
        rewrite("$a . push ( $b ) ;", "*$a = vec![$b];"),
        rewrite("$a . binary_search ( $b ) . is_ok ( )", "$a.contains($b)"),
        rewrite("let $shadow = $a ;", "$shadow = $a;"),
        rewrite("let mut $shadow = $a ;", "$shadow = $a;"),
        rewrite("\" {}{} \"", "\"{}*{}\""),
        rewrite("return $a ;", "continue;"),
        rewrite("return $a ;", "break;"),
        rewrite("return ;", "continue;"),
        rewrite("$a . rev ( )", "$a"),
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
            pattern: "$a .. $z='z'|b'z'",
            given: None,
            fixed: "$a..=$z",
            advice: "`$a..$z` stops before `z`. Write `$a..=$z`.",
        },
        Trap {
            pattern: "$a=0|0u8 .. $z=26|26u8",
            given: Some("$w [ $i ] = $name ;"),
            fixed: "b'a'..=b'z'",
            advice: "`$a..$z` gives numbers, and not letters. Write `b'a'..=b'z'`.",
        },
        Trap {
            pattern: "let $shadow = $a ;",
            given: Some("let mut $shadow = $b ;"),
            fixed: "$shadow = $a;",
            advice: "`let` makes a new `$shadow` for this block, and leaves the outer one as it \
                     was. Remove the `let`.",
        },
        Trap {
            pattern: "$a . binary_search ( $b ) . is_ok ( )",
            given: None,
            fixed: "$a.contains($b)",
            advice: "`binary_search` can miss a word unless the list is sorted. Sort `$a` \
                     first, or use a set.",
        },
        Trap {
            pattern: "$a . clone ( ) . $m=insert|remove|push|push_back ( $b )",
            given: None,
            fixed: "$a.$m($b)",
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
