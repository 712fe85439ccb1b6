//! The small edits that may fix a JavaScript or a TypeScript solution.

use runner::build::Part;
use runner::build::vocabulary::{
    CountedExpression, JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Switch,
    Switches, Trap, Vocabulary, rewrite,
};
use runner::syntax::{Edit, Node};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget { for_a_build: 120 << 10, for_a_copy: 120 << 10 },
    step: "ladderStep($NUMBER);",
    switches: Switches {
        is_on: "ladderIsOn($FIRST, $LAST)",
        cloning: None,
        statement: Switch::of_statements("}"),
        condition: Switch::OF_CONDITIONS,
        value: Some(Switch::OF_VALUES),
        values: &[
            Part::field("variable_declarator", "value"),
            Part::field("for_in_statement", "right"),
            Part::field("arrow_function", "body"),
        ],
    },
    counted_expressions: &[CountedExpression {
        part: Part::field("arrow_function", "body"),
        before: "(ladderStep(0), ",
        after: ")",
    }],
    show: "ladderShow($NUMBER, () => $a);",
    keeping_a_value: None,
    negation: "!($a)",
    increment: "$a++;",
    save: "const savedLetter = $a;",
    restore: "$a = savedLetter;",
    returning: "return $a;",
    make_changeable,
    methods: Methods {
        sizes: &["$a . $m=length|size"],
        equals: &[],
        contains: &["has", "includes"],
        adding: &["push", "unshift", "add", "enqueue", "pushBack"],
        changing: None,
    },
    errors: PlainErrors {
        undefined_names: &[
            ["ReferenceError: ", " is not defined"],
            ["TypeError: this.", " is not a function"],
        ],
        misuses: &["is not a function", "Assignment to constant", "before initialization"],
        missing_values: &["not iterable"],
        causes: &[],
        of_age: &["is not a function", "is not defined"],
    },
    relatives: &[
        "shift pop",
        "push unshift",
        "has delete add",
        "has includes",
        "size length",
        "slice splice",
        "substring substr",
        "some every",
        "var let",
        "in of",
        "=== !==",
    ],
    rewrites: &[
        rewrite("( $a = $b )", "($a === $b)"),
        rewrite("$a . push ( $name )", "$a.push([...$name])"),
        rewrite("$a . reverse ( )", "[...$a].reverse()"),
        rewrite("$a = $name", "$a = [...$name]"),
        rewrite("$a = $name", "$a = new Set($name)"),
        rewrite("$a . push ( $b , $c )", "$a.push([$b, $c])"),
        rewrite("$a . concat ( $b )", "$a.push(...$b)"),
        rewrite("$a . join ( )", "$a.join(\"\")"),
        rewrite("$a . toString ( )", "$a.join(\"\")"),
        rewrite("$a = { }", "$a = Object.create(null)"),
        rewrite("$a = [ ]", "$a = Object.create(null)"),
        rewrite("$a . get ( $b )", "($a.get($b) ?? [])"),
        rewrite("$a [ $b ]", "($a[$b] ?? [])"),
        rewrite("$a . get ( $b )", "$a.has($b)"),
        rewrite("$a . indexOf ( $b )", "$a.includes($b)"),
        rewrite("$a . set ( $b , [ $c ] )", "$a.set($b, [...($a.get($b) ?? []), $c])"),
        rewrite("new Array ( $n ) . fill ( [ ] )", "Array.from({ length: $n }, () => [])"),
        rewrite("Array ( $n ) . fill ( [ ] )", "Array.from({ length: $n }, () => [])"),
        rewrite("$a . replace ( $a [ $i ] , $c )", "($a.slice(0, $i) + $c + $a.slice($i + 1))"),
        rewrite("$a . forEach ( ( $b ) => $body )", "for (const $b of $a) $body"),
        rewrite("$a . forEach ( $name => $body )", "for (const $name of $a) $body"),
        rewrite("$k=let|const $shadow = $a ;", "$shadow = $a;"),
        rewrite(
            "for ( let $i = 0 ; $i < $q . length ; $c ) $body",
            "for (let $i = 0, sizeNow = $q.length; $i < sizeNow; $c) $body",
        ),
        rewrite("return $a ;", "return $a.reverse();"),
        rewrite("$a . reverse ( )", "$a"),
        rewrite("$a . $m=slice|substr ( $b )", "$a"),
        rewrite("$a . $m=substr|substring|slice ( $b , $c )", "$a.$m($b)"),
        rewrite("$a . $m ( 0 , $i ) + $a . $m ( $j )", "$a.$m(0, $i) + \"*\" + $a.$m($j)"),
    ],
    additions: &[
        rewrite("$s . has ( $a )", "$s.add($a);"),
        rewrite("$s . has ( $a )", "$s.delete($a);"),
        rewrite("$s . $m=has|delete ( $a )", "$s.delete($begin);"),
        rewrite("$s . add ( $a )", "if ($s.has($a)) continue;"),
        rewrite("$s . add ( $a )", "$s.add($begin);"),
        rewrite("$s . add ( $a )", "$s.delete($a);"),
        rewrite("$s . $m=add|set $a", "$s.clear();"),
        rewrite("$s . set ( $a , $b )", "if ($s.has($a)) continue;"),
        rewrite("! $s [ $a ]", "$s[$a] = true;"),
        rewrite("$s . push ( $name )", "if ($s.includes($name)) continue;"),
        rewrite("$s . push ( $a )", "$s.pop();"),
        rewrite("$s . push ( $a )", "$s.length = 0;"),
        rewrite("$s . push ( $a )", "$s.reverse();"),
        rewrite("$s . push ( $a )", "$s.push($begin);"),
        rewrite("$s . push ( $a )", "$s.push($end);"),
        rewrite("$name = $a [ $i ]", "$a[$i] = $name;"),
        rewrite("$g [ $a ] . push ( $b )", "$g[$b].push($a);"),
    ],
    openings: &["if (!$list.includes($end)) return $NOTHING;", "$list.push($begin);"],
    joint_rewrites: &[],
    speedups: &[JointRewrite {
        rewrites: &[rewrite("$list . includes ( $a )", "listedWords.has($a)")],
        opening: Some("const listedWords = new Set($list);"),
    }],
    level_loops: &[LevelLoop {
        pattern: "while ( $a ) $body",
        outer: "while ($a) {",
        inner: "for (let waiting = $queue.length; waiting > 0; waiting--) {",
    }],
    traps: &[
        Trap {
            rewrites: &[rewrite("new Set ( $word )", "new Set([$word])")],
            given: &[],
            advice: "`$CODE` holds the word's letters, not the word. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite(
                "for ( $k=const|let|var $name in $a ) $body",
                "for ($k $name of $a) $body",
            )],
            given: &[],
            advice: "`for … in` gives the indexes of an array or a string, and nothing for a Set \
                     or a Map. Use `for … of`.",
        },
        Trap {
            rewrites: &[rewrite("$name . length", "$name.size")],
            given: &["$name = new $c=Set|Map $a"],
            advice: "`$CODE` is undefined for a Set or a Map. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("$name . size", "$name.length")],
            given: &["$name = [ $a ]", "$name = [ ]"],
            advice: "`$CODE` is undefined for an array. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("$a in $name", "$name.has($a)")],
            given: &["$name = new $c=Set|Map $b"],
            advice: "`$CODE` looks for a property of that name, not for an item. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("$a in $list", "$list.includes($a)")],
            given: &[],
            advice: "`$CODE` looks for a property of that name, not for an item. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[rewrite("while ( $name ) $body", "while ($name.length > 0) $body")],
            given: &["$name . push $a"],
            advice: "`while ($name)` is true even for an empty array. Write `while ($name.length \
                     > 0)`.",
        },
        Trap {
            rewrites: &[rewrite(
                "$changed [ $i ] = $c",
                "$changed = $changed.slice(0, $i) + ($c) + $changed.slice($i + 1)",
            )],
            given: &["$changed = $word"],
            advice: "`$CODE` does nothing, because strings are immutable. Use `slice`.",
        },
        Trap {
            rewrites: &[rewrite(
                "$word [ $i ] = $c",
                "$word = $word.slice(0, $i) + ($c) + $word.slice($i + 1)",
            )],
            given: &[],
            advice: "`$CODE` does nothing, because strings are immutable. Use `slice`.",
        },
    ],
};

fn make_changeable(name: Node) -> Option<Edit> {
    let keyword = name.ancestors().find_map(|declaration| declaration.field("kind"))?;
    (keyword.text() == "const").then(|| Edit::new(keyword.range(), "let"))
}
