//! The small edits that may mend a Java solution.

use crate::build::vocabulary::{Trap, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    // javac takes hardly longer over many copies than over a few, and keeps two cores busy.
    batches: &[400],
    builds_at_once: 1,
    functions: &["method_declaration", "lambda_expression"],
    loops: &["while_statement", "for_statement", "enhanced_for_statement", "do_statement"],
    blocks: &["block"],
    declarations: &[
        ("variable_declarator", "name"),
        ("formal_parameter", "name"),
        ("enhanced_for_statement", "name"),
    ],
    is_indented: false,
    step: "LadderSteps.step();",
    counted_expressions: &[],
    negation: "!($a)",
    increment: "$a++;",
    saving: ["var savedLetter = $a;", "$a = savedLetter;"],
    make_changeable: |_| None,
    relatives: &[
        "poll pollLast peek",
        "pop pollLast",
        "push add",
        "pollFirst pollLast",
        "removeFirst removeLast",
        "addFirst addLast",
        "offerFirst offerLast",
        "getFirst getLast",
        "contains remove add",
        "put putIfAbsent",
        "getKey getValue",
        "byte int",
        "short int",
        "int long",
    ],
    rewrites: &[
        ("! $a", "$a"),
        ("$a == $b", "java.util.Objects.equals($a, $b)"),
        ("$a != $b", "!java.util.Objects.equals($a, $b)"),
        ("$a . get ( $b )", "$a.getOrDefault($b, new java.util.ArrayList<>())"),
        ("$a . get ( $b )", "$a.getOrDefault($b, 0)"),
        ("$a . add ( $b )", "$a.add(0, $b)"),
        ("$a . add ( 0 , $b )", "$a.add($b)"),
        ("$a . remove ( $b )", "$a.remove($a.size() - 1)"),
        ("$a . remove ( $b )", "$a.remove(0)"),
        ("$a . add ( $name )", "$a.add(new java.util.ArrayList<>($name))"),
        ("$t $a = $name ;", "$t $a = new java.util.ArrayList<>($name);"),
        ("$t $a = $name ;", "$t $a = $name.clone();"),
        ("$a = $name", "$a = new java.util.HashSet<>($name)"),
        ("$a = $name", "$a = new java.util.LinkedList<>($name)"),
        ("for ( $t $name : $a ) $body", "for ($t $name : new java.util.ArrayList<>($a)) $body"),
        (
            "for ( int $i = 0 ; $i < $q . size ( ) ; $c ) $body",
            "for (int $i = 0, sizeNow = $q.size(); $i < sizeNow; $c) $body",
        ),
        ("static $t $a ;", "$t $a;"),
        ("private static $t $a ;", "private $t $a;"),
        ("static final $t $a ;", "final $t $a;"),
        ("private static final $t $a ;", "private final $t $a;"),
        ("return $a ;", "continue;"),
        ("return $a ;", "break;"),
        ("return ;", "continue;"),
    ],
    additions: &[
        ("$s . contains ( $a )", "$s.add($a);"),
        ("$s . contains ( $a )", "$s.remove($a);"),
        ("$s . $m=contains|remove ( $a )", "$s.remove($begin);"),
        ("$s . add ( $a )", "if ($s.contains($a)) continue;"),
        ("$s . add ( $a )", "$s.add($begin);"),
        ("$s . add ( $a )", "$s.add($end);"),
        ("$s . add ( $a )", "$s.remove($a);"),
        ("$s . add ( $a )", "$s.remove($s.size() - 1);"),
        ("$s . add ( $a )", "$s.clear();"),
        ("$s . add ( $a )", "java.util.Collections.reverse($s);"),
        ("$s . put ( $a , $b )", "if ($s.containsKey($a)) continue;"),
        ("$s . put ( $a , $b )", "$s.clear();"),
        ("! $s [ $a ]", "$s[$a] = true;"),
        ("$s . peek ( )", "$s.poll();"),
        ("$name = $a [ $i ]", "$a[$i] = $name;"),
        ("$name = $a . charAt ( $i )", "$a.setCharAt($i, $name);"),
        ("", "if (!$list.contains($end)) return $NOTHING;"),
        ("$s . $m=addFirst|offerFirst|push ( $a )", "$s.removeFirst();"),
        ("$s . $m=addLast|offerLast ( $a )", "$s.removeLast();"),
        ("$d . put ( $a , $d . get ( $b ) + 1 )", "if ($d.get($a) != $d.get($b) + 1) continue;"),
        ("$g . get ( $a ) . add ( $b )", "$g.get($b).add($a);"),
    ],
    joint_rewrites: &[],
    speedups: &[&[
        ("$list . $m=contains|remove ( $a )", "listedWords.$m($a)"),
        ("", "var listedWords = new java.util.HashSet<>($list);"),
    ]],
    level_loops: &[(
        "while ( $a ) $body",
        "while ($a) {",
        "for (int waiting = $queue.size(); waiting > 0; waiting--) {",
    )],
    traps: &[
        Trap {
            pattern: "$a == $word",
            given: "",
            mended: "$a.equals($word)",
            advice: "`$a == $word` asks whether two objects are the same one, and equal strings \
                     need not be. Use `equals`.",
        },
        Trap {
            pattern: "$a != $word",
            given: "",
            mended: "!$a.equals($word)",
            advice: "`$a != $word` asks whether two objects are the same one, and equal strings \
                     need not be. Use `equals`.",
        },
        Trap {
            pattern: "$word == $name",
            given: "",
            mended: "$word.equals($name)",
            advice: "`$word == $name` asks whether two objects are the same one, and equal \
                     strings need not be. Use `equals`.",
        },
        Trap {
            pattern: "$a . get ( $b ) == $c . get ( $d )",
            given: "",
            mended: "$a.get($b).equals($c.get($d))",
            advice: "`==` asks whether two objects are the same one, and equal strings, or \
                     Integers over 127, need not be. Use `equals`.",
        },
        Trap {
            pattern: "$name . toString ( )",
            given: "$name = $a . toCharArray ( )",
            mended: "String.valueOf($name)",
            advice: "`$name.toString()` gives an array's address, not its letters. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$a . $m=equals|contains|containsKey|remove|get ( $name )",
            given: "$name = $b . toCharArray ( )",
            mended: "$a.$m(String.valueOf($name))",
            advice: "`$name` is a char[], which never equals a String. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$a . $m=equals|contains|containsKey|remove|get ( $name )",
            given: "$name = new StringBuilder $b",
            mended: "$a.$m(String.valueOf($name))",
            advice: "`$name` is a StringBuilder, which never equals a String. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$name . equals ( $a )",
            given: "$name = new StringBuilder $b",
            mended: "String.valueOf($name).equals($a)",
            advice: "`$name` is a StringBuilder, which never equals a String. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$a + ( 'a' + $i )",
            given: "",
            mended: "$a + (char) ('a' + $i)",
            advice: "`'a' + $i` is an int, so it joins the string as digits. Write `(char) ('a' \
                     + $i)`.",
        },
        Trap {
            pattern: "$a . append ( 'a' + $i )",
            given: "",
            mended: "$a.append((char) ('a' + $i))",
            advice: "`'a' + $i` is an int, so it joins the string as digits. Write `(char) ('a' \
                     + $i)`.",
        },
        Trap {
            pattern: "$a . add ( $name )",
            given: "$name . $m=remove|removeLast|removeFirst|pollLast|clear $b",
            mended: "$a.add(new java.util.ArrayList<>($name))",
            advice: "`$a.add($name)` stores the list itself, so later changes to it show there \
                     too. Store a copy: `new ArrayList<>($name)`.",
        },
    ],
};
