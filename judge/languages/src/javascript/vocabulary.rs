//! The small edits that may fix a JavaScript or a TypeScript solution.

use runner::build::Part;
use runner::build::vocabulary::{
    CountedExpression, JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Trap,
    Vocabulary, rewrite,
};
use runner::syntax::{Edit, Node};

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget {
        first_batch: 64,
        later_batches: 300,
        most_mutants: 1500,
        builds_at_once: 2,
    },
    step: "ladderStep();",
    counted_expressions: &[CountedExpression {
        part: Part::field("arrow_function", "body"),
        before: "(ladderStep(), ",
        after: ")",
    }],
    show: "ladderShow($NUMBER, () => $a);",
    keeping_a_value: None,
    negation: "!($a)",
    increment: "$a++;",
    save: "const savedLetter = $a;",
    restore: "$a = savedLetter;",
    returning: "return $a;",
    guard: "if ($a) {",
    make_changeable,
    methods: Methods {
        sizes: &["$a . $m=length|size"],
        least: &["Math . min ( $a , $b )"],
        equals: &[],
        contains: &["has", "includes"],
        adding: &["push", "unshift", "add", "enqueue", "pushBack"],
        changing: None,
    },
    errors: PlainErrors {
        undefined_name: Some(["ReferenceError: ", " is not defined"]),
        misuses: &["is not a function", "Assignment to constant", "before initialization"],
        missing_values: &["not iterable"],
    },
    relatives: &[
        "min max",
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
        rewrite("! $a", "$a"),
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
        rewrite("return $a ;", "continue;"),
        rewrite("return $a ;", "break;"),
        rewrite("return ;", "continue;"),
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
            pattern: "new Set ( $word )",
            given: None,
            fixed: "new Set([$word])",
            advice: "`new Set($word)` holds the word's letters, not the word. Write `new \
                     Set([$word])`.",
        },
        Trap {
            pattern: "for ( $k=const|let|var $name in $a ) $body",
            given: None,
            fixed: "for ($k $name of $a) $body",
            advice: "`for … in` gives the indexes of an array or a string, and nothing for a Set \
                     or a Map. Use `for … of`.",
        },
        Trap {
            pattern: "$name . length",
            given: Some("$name = new $c=Set|Map $a"),
            fixed: "$name.size",
            advice: "`$name.length` is undefined for a Set or a Map. Write `$name.size`.",
        },
        Trap {
            pattern: "$name . size",
            given: Some("$name = [ $a ]"),
            fixed: "$name.length",
            advice: "`$name.size` is undefined for an array. Write `$name.length`.",
        },
        Trap {
            pattern: "$name . size",
            given: Some("$name = [ ]"),
            fixed: "$name.length",
            advice: "`$name.size` is undefined for an array. Write `$name.length`.",
        },
        Trap {
            pattern: "$a in $name",
            given: Some("$name = new $c=Set|Map $b"),
            fixed: "$name.has($a)",
            advice: "`$a in $name` looks for a property of that name, not for an item. Write \
                     `$name.has($a)`.",
        },
        Trap {
            pattern: "$a in $list",
            given: None,
            fixed: "$list.includes($a)",
            advice: "`$a in $list` looks for a property of that name, not for an item. Write \
                     `$list.includes($a)`.",
        },
        Trap {
            pattern: "while ( $name ) $body",
            given: Some("$name . push $a"),
            fixed: "while ($name.length > 0) $body",
            advice: "`while ($name)` is true even for an empty array. Write `while ($name.length > \
                     0)`.",
        },
        Trap {
            pattern: "$changed [ $i ] = $c",
            given: Some("$changed = $word"),
            fixed: "$changed = $changed.slice(0, $i) + ($c) + $changed.slice($i + 1)",
            advice: "`$changed[$i] = $c` does nothing, because strings are immutable. Build a new \
                     one with `slice`.",
        },
        Trap {
            pattern: "$word [ $i ] = $c",
            given: None,
            fixed: "$word = $word.slice(0, $i) + ($c) + $word.slice($i + 1)",
            advice: "`$word[$i] = $c` does nothing, because strings are immutable. Build a new one \
                     with `slice`.",
        },
    ],
};

fn make_changeable(name: Node) -> Option<Edit> {
    let keyword = name.ancestors().find_map(|declaration| declaration.field("kind"))?;
    (keyword.text() == "const").then(|| Edit::new(keyword.range(), "let"))
}
