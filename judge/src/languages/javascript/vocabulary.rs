//! The small edits that may mend a JavaScript or a TypeScript solution.

use crate::build::vocabulary::{Trap, Vocabulary};
use crate::syntax::{Edit, Node};

pub const VOCABULARY: Vocabulary = Vocabulary {
    batches: &[300, 600, 600],
    builds_at_once: 2,
    functions: &[
        "function_declaration",
        "function_expression",
        "generator_function_declaration",
        "arrow_function",
        "method_definition",
    ],
    loops: &["while_statement", "for_statement", "for_in_statement", "do_statement"],
    blocks: &["statement_block"],
    declarations: &[
        ("variable_declarator", "name"),
        ("for_in_statement", "left"),
        ("formal_parameters", ""),
        ("required_parameter", "pattern"),
        ("arrow_function", "parameter"),
    ],
    is_indented: false,
    step: "ladderStep();",
    counted_expressions: &[("arrow_function", "body", "(ladderStep(), $a)")],
    negation: "!($a)",
    increment: "$a++;",
    saving: ["const savedLetter = $a;", "$a = savedLetter;"],
    make_changeable,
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
        ("! $a", "$a"),
        ("$a . push ( $name )", "$a.push([...$name])"),
        ("$a . reverse ( )", "[...$a].reverse()"),
        ("$a = $name", "$a = [...$name]"),
        ("$a = $name", "$a = new Set($name)"),
        ("$a . push ( $b , $c )", "$a.push([$b, $c])"),
        ("$a . concat ( $b )", "$a.push(...$b)"),
        ("$a . join ( )", "$a.join(\"\")"),
        ("$a . toString ( )", "$a.join(\"\")"),
        ("$a = { }", "$a = Object.create(null)"),
        ("$a = [ ]", "$a = Object.create(null)"),
        ("$a . get ( $b )", "($a.get($b) ?? [])"),
        ("$a [ $b ]", "($a[$b] ?? [])"),
        ("$a . get ( $b )", "$a.has($b)"),
        ("$a . indexOf ( $b )", "$a.includes($b)"),
        ("$a . set ( $b , [ $c ] )", "$a.set($b, [...($a.get($b) ?? []), $c])"),
        ("new Array ( $n ) . fill ( [ ] )", "Array.from({ length: $n }, () => [])"),
        ("Array ( $n ) . fill ( [ ] )", "Array.from({ length: $n }, () => [])"),
        ("$a . replace ( $a [ $i ] , $c )", "($a.slice(0, $i) + $c + $a.slice($i + 1))"),
        ("$a . forEach ( ( $b ) => $body )", "for (const $b of $a) $body"),
        ("$a . forEach ( $name => $body )", "for (const $name of $a) $body"),
        ("$k=let|const $shadow = $a ;", "$shadow = $a;"),
        (
            "for ( let $i = 0 ; $i < $q . length ; $c ) $body",
            "for (let $i = 0, sizeNow = $q.length; $i < sizeNow; $c) $body",
        ),
        ("return $a ;", "return $a.reverse();"),
        ("return $a ;", "continue;"),
        ("return $a ;", "break;"),
        ("return ;", "continue;"),
    ],
    additions: &[
        ("$s . has ( $a )", "$s.add($a);"),
        ("$s . has ( $a )", "$s.delete($a);"),
        ("$s . $m=has|delete ( $a )", "$s.delete($begin);"),
        ("$s . add ( $a )", "if ($s.has($a)) continue;"),
        ("$s . add ( $a )", "$s.add($begin);"),
        ("$s . add ( $a )", "$s.delete($a);"),
        ("$s . $m=add|set $a", "$s.clear();"),
        ("$s . set ( $a , $b )", "if ($s.has($a)) continue;"),
        ("! $s [ $a ]", "$s[$a] = true;"),
        ("$s . push ( $name )", "if ($s.includes($name)) continue;"),
        ("$s . push ( $a )", "$s.pop();"),
        ("$s . push ( $a )", "$s.length = 0;"),
        ("$s . push ( $a )", "$s.reverse();"),
        ("$s . push ( $a )", "$s.push($begin);"),
        ("$s . push ( $a )", "$s.push($end);"),
        ("$name = $a [ $i ]", "$a[$i] = $name;"),
        ("", "if (!$list.includes($end)) return $NOTHING;"),
        ("", "$list.push($begin);"),
        ("$g [ $a ] . push ( $b )", "$g[$b].push($a);"),
    ],
    joint_rewrites: &[],
    speedups: &[&[
        ("$list . includes ( $a )", "listedWords.has($a)"),
        ("", "const listedWords = new Set($list);"),
    ]],
    level_loops: &[(
        "while ( $a ) $body",
        "while ($a) {",
        "for (let waiting = $queue.length; waiting > 0; waiting--) {",
    )],
    traps: &[
        Trap {
            pattern: "new Set ( $word )",
            given: "",
            mended: "new Set([$word])",
            advice: "`new Set($word)` holds the word's letters, not the word. Write `new \
                     Set([$word])`.",
        },
        Trap {
            pattern: "for ( $k=const|let|var $name in $a ) $body",
            given: "",
            mended: "for ($k $name of $a) $body",
            advice: "`for … in` gives the indexes of an array or a string, and nothing for a \
                     Set or a Map. Write `of` for `in`.",
        },
        Trap {
            pattern: "$name . length",
            given: "$name = new $c=Set|Map $a",
            mended: "$name.size",
            advice: "`$name.length` is undefined for a Set or a Map. Write `$name.size`.",
        },
        Trap {
            pattern: "$name . size",
            given: "$name = [ $a ]",
            mended: "$name.length",
            advice: "`$name.size` is undefined for an array. Write `$name.length`.",
        },
        Trap {
            pattern: "$name . size",
            given: "$name = [ ]",
            mended: "$name.length",
            advice: "`$name.size` is undefined for an array. Write `$name.length`.",
        },
        Trap {
            pattern: "$a in $name",
            given: "$name = new $c=Set|Map $b",
            mended: "$name.has($a)",
            advice: "`$a in $name` looks for a property of that name, not for an item. Write \
                     `$name.has($a)`.",
        },
        Trap {
            pattern: "$a in $list",
            given: "",
            mended: "$list.includes($a)",
            advice: "`$a in $list` looks for a property of that name, not for an item. Write \
                     `$list.includes($a)`.",
        },
        Trap {
            pattern: "while ( $name ) $body",
            given: "$name . push $a",
            mended: "while ($name.length > 0) $body",
            advice: "`while ($name)` is true even of an empty array. Write `while ($name.length \
                     > 0)`.",
        },
        Trap {
            pattern: "$changed [ $i ] = $c",
            given: "$changed = $word",
            mended: "$changed = $changed.slice(0, $i) + ($c) + $changed.slice($i + 1)",
            advice: "`$changed[$i] = $c` changes nothing, since a string cannot be changed. \
                     Build a new one, with `slice`.",
        },
        Trap {
            pattern: "$word [ $i ] = $c",
            given: "",
            mended: "$word = $word.slice(0, $i) + ($c) + $word.slice($i + 1)",
            advice: "`$word[$i] = $c` changes nothing, since a string cannot be changed. Build \
                     a new one, with `slice`.",
        },
    ],
};

fn make_changeable(name: Node) -> Option<Edit> {
    let keyword = name.ancestors().find_map(|declaration| declaration.field("kind"))?;
    (keyword.text() == "const").then(|| Edit::new(keyword.range(), "let"))
}
