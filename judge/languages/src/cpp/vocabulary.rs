//! The small edits that may fix a C++ solution.

use runner::build::Part;
use runner::build::vocabulary::{
    JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Switch, Switches, Trap,
    Vocabulary, rewrite,
};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget { for_a_build: 40 << 10, for_a_copy: 40 << 10 },
    step: "::ladder_judge::step($NUMBER);",
    switches: Switches {
        is_on: "::ladder_judge::is_on($FIRST, $LAST)",
        cloning: None,
        statement: Switch::of_statements("} else { throw 0; }"),
        condition: Switch::OF_CONDITIONS,
        // Without the cast, an arm of the wrong type would cause an error in another arm.
        value: Some(Switch { arm: "$ON ? static_cast<int>($CODE) :", ..Switch::OF_VALUES }),
        values: &[Part::field("init_declarator", "value")],
    },
    counted_expressions: &[],
    show: "::ladder_judge::show($NUMBER, $a);",
    keeping_a_value: None,
    negation: "!($a)",
    increment: "$a++;",
    save: "auto savedLetter = $a;",
    restore: "$a = savedLetter;",
    returning: "return $a;",
    make_changeable: |_| None,
    methods: Methods {
        sizes: &["$a . $m=size|length ( )"],
        equals: &[],
        contains: &["count", "contains", "find"],
        adding: &["push", "push_back", "push_front", "emplace", "emplace_back", "insert"],
        changing: None,
    },
    errors: PlainErrors::NONE,
    relatives: &[
        "front back",
        "pop_front pop_back",
        "push_back push_front",
        "insert erase",
        "count erase",
        "begin end",
        "first second",
        "less greater",
    ],
    rewrites: &[
        rewrite("char", "int"),
        rewrite("short", "int"),
        rewrite("uint8_t", "int"),
        rewrite("int", "int64_t"),
        rewrite("unsigned", "uint64_t"),
        rewrite("( $a = $b )", "($a == $b)"),
        rewrite("$a [ $i ] = $name", "$a[$i] = 'a' + $name"),
        rewrite("& $name", "$name"),
        rewrite("$t $name", "$t& $name"),
        rewrite("static $t $a ;", "$t $a;"),
        rewrite("$t $shadow = $a ;", "$shadow = $a;"),
        rewrite("$a [ $b ] = { $c }", "$a[$b].push_back($c)"),
        rewrite("$a [ $b ] = $c", "$a.emplace($b, $c)"),
        rewrite("$a . at ( $b )", "$a[$b]"),
        rewrite(
            "for ( $t $i = 0 ; $i < $q . size ( ) ; $c ) $body",
            "for ($t $i = 0, size = $q.size(); $i < size; $c) $body",
        ),
        rewrite(
            "for ( $t $name : $a ) $body",
            "for ($t $name : vector($a.begin(), $a.end())) $body",
        ),
        rewrite("priority_queue < $t >", "priority_queue<$t, vector<$t>, greater<>>"),
        rewrite("$a . substr ( $b , $c )", "$a.substr($b)"),
        rewrite("$a . substr ( $b )", "$a"),
        rewrite(
            "$a . substr ( 0 , $i ) + $a . substr ( $j )",
            "$a.substr(0, $i) + \"*\" + $a.substr($j)",
        ),
    ],
    additions: &[
        rewrite("$s . $m=count|find|contains ( $a )", "$s.insert($a);"),
        rewrite("$s . $m=count|find|contains ( $a )", "$s.erase($a);"),
        rewrite("$s . $m=count|find|contains|erase ( $a )", "$s.erase($begin);"),
        rewrite("$s . insert ( $a )", "if ($s.count($a)) continue;"),
        rewrite("$s . insert ( $a )", "$s.insert($begin);"),
        rewrite("$s . insert ( $a )", "$s.erase($a);"),
        rewrite("$s . $m=insert|push_back ( $a )", "$s.clear();"),
        rewrite("! $s [ $a ]", "$s[$a] = true;"),
        rewrite("$s [ $a ] = $b", "if ($s.count($a)) continue;"),
        rewrite("$s [ $a ] = true", "if ($s[$a]) continue;"),
        rewrite("$s [ $a ] = $b", "$s.clear();"),
        rewrite("$s . $m=front|top ( )", "$s.pop();"),
        rewrite("$s . push_back ( $a )", "$s.pop_back();"),
        rewrite("$s . push_back ( $a )", "std::reverse($s.begin(), $s.end());"),
        rewrite("$s . push_back ( $a )", "$s.push_back($begin);"),
        rewrite("$s . push_back ( $a )", "$s.push_back($end);"),
        rewrite("$name = $a [ $i ]", "$a[$i] = $name;"),
        rewrite("$d [ $a ] = $d [ $b ] + 1", "if ($d[$a] != $d[$b] + 1) continue;"),
        rewrite("$g [ $a ] . push_back ( $b )", "$g[$b].push_back($a);"),
    ],
    openings: &["if (std::count($list.begin(), $list.end(), $end) == 0) return $NOTHING;"],
    joint_rewrites: &[],
    speedups: &[JointRewrite {
        rewrites: &[rewrite(
            "$f=find|std::find ( $list . begin ( ) , $list . end ( ) , $a ) != $list . end ( )",
            "listedWords.count($a) != 0",
        )],
        opening: Some("std::unordered_set<std::string> listedWords($list.begin(), $list.end());"),
    }],
    level_loops: &[LevelLoop {
        pattern: "while ( $a ) $body",
        outer: "while ($a) {",
        inner: "for (int waiting = $queue.size(); waiting > 0; waiting--) {",
    }],
    traps: &[
        Trap {
            rewrites: &[rewrite("& $a = $q . $m=front|top|back ( )", "$a = $q.$m()")],
            given: &["$q . $pop=pop|pop_front|pop_back ( )"],
            advice: "The `&` makes a reference to `$q.$m()`, which the pop invalidates. Remove \
                     the `&` to make a copy.",
        },
        Trap {
            rewrites: &[rewrite("$c < $e > $name", "$c<$e>& $name")],
            given: &[
                "$name . $m=insert|emplace|erase|push|push_back|emplace_back ( $a )",
                "$name [ $i ] = $a",
            ],
            advice: "`$name` is a copy, so the caller does not see your changes. Declare it as a \
                     reference, `&$name`.",
        },
        Trap {
            rewrites: &[rewrite("for ( $t $name : $a ) $body", "for ($t& $name : $a) $body")],
            given: &["$name = $b"],
            advice: "`$name` is a copy, so changing it does not change the element. Declare it \
                     as a reference, `&$name`.",
        },
    ],
};
