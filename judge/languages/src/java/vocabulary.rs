//! The small edits that may fix a Java solution.

use runner::build::Part;
use runner::build::vocabulary::{
    JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Switch, Switches, Trap,
    Vocabulary, rewrite,
};
use runner::process::CrashCause;

pub const VOCABULARY: Vocabulary = Vocabulary {
    budget: MutantBudget { for_a_build: 120 << 10, for_a_copy: 30 << 10 },
    step: "LadderSteps.step($NUMBER);",
    switches: Switches {
        is_on: "LadderSteps.isOn($FIRST, $LAST)",
        cloning: None,
        statement: Switch::of_statements("} else { throw new Error(); }"),
        condition: Switch::OF_CONDITIONS,
        value: Some(Switch::OF_VALUES),
        values: &[Part::field("variable_declarator", "value")],
    },
    counted_expressions: &[],
    show: "LadderShow.show($NUMBER, $a);",
    keeping_a_value: None,
    negation: "!($a)",
    increment: "$a++;",
    save: "var savedLetter = $a;",
    restore: "$a = savedLetter;",
    returning: "return $a;",
    make_changeable: |_| None,
    methods: Methods {
        sizes: &["$a . $m=size|length ( )", "$a . length"],
        equals: &["equals"],
        contains: &["contains", "containsKey"],
        adding: &["add", "addLast", "addFirst", "addAll", "offer", "offerLast", "push"],
        changing: None,
    },
    errors: PlainErrors {
        causes: &[("java.util.ConcurrentModificationException", CrashCause::ChangedWhileIterating)],
        ..PlainErrors::NONE
    },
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
    ],
    rewrites: &[
        rewrite("byte", "int"),
        rewrite("short", "int"),
        rewrite("int", "long"),
        rewrite("$a [ $i ] = ( char ) $b", "$a[$i] = (char) ('a' + $b)"),
        rewrite("$a == $b", "java.util.Objects.equals($a, $b)"),
        rewrite("$a != $b", "!java.util.Objects.equals($a, $b)"),
        rewrite("$a . get ( $b )", "$a.getOrDefault($b, new java.util.ArrayList<>())"),
        rewrite("$a . get ( $b )", "$a.getOrDefault($b, 0)"),
        rewrite("$a . add ( $b )", "$a.add(0, $b)"),
        rewrite("$a . add ( 0 , $b )", "$a.add($b)"),
        rewrite("$a . remove ( $b )", "$a.remove($a.size() - 1)"),
        rewrite("$a . remove ( $b )", "$a.remove(0)"),
        rewrite("$a . add ( $name )", "$a.add(new java.util.ArrayList<>($name))"),
        rewrite("$t $a = $name ;", "$t $a = new java.util.ArrayList<>($name);"),
        rewrite("$t $a = $name ;", "$t $a = $name.clone();"),
        rewrite("$a = $name", "$a = new java.util.HashSet<>($name)"),
        rewrite("$a = $name", "$a = new java.util.LinkedList<>($name)"),
        rewrite(
            "for ( $t $name : $a ) $body",
            "for ($t $name : new java.util.ArrayList<>($a)) $body",
        ),
        rewrite(
            "for ( int $i = 0 ; $i < $q . size ( ) ; $c ) $body",
            "for (int $i = 0, sizeNow = $q.size(); $i < sizeNow; $c) $body",
        ),
        rewrite("static $t $a ;", "$t $a;"),
        rewrite("private static $t $a ;", "private $t $a;"),
        rewrite("static final $t $a ;", "final $t $a;"),
        rewrite("private static final $t $a ;", "private final $t $a;"),
        rewrite("$a . reversed ( )", "$a"),
        rewrite("$a . substring ( $b , $c )", "$a.substring($b)"),
        rewrite(
            "$a . substring ( 0 , $i ) + $a . substring ( $j )",
            "$a.substring(0, $i) + \"*\" + $a.substring($j)",
        ),
    ],
    additions: &[
        rewrite("$s . contains ( $a )", "$s.add($a);"),
        rewrite("$s . contains ( $a )", "$s.remove($a);"),
        rewrite("$s . $m=contains|remove ( $a )", "$s.remove($begin);"),
        rewrite("$s . add ( $a )", "if ($s.contains($a)) continue;"),
        rewrite("$s . add ( $a )", "$s.add($begin);"),
        rewrite("$s . add ( $a )", "$s.add($end);"),
        rewrite("$s . add ( $a )", "$s.remove($a);"),
        rewrite("$s . add ( $a )", "$s.remove($s.size() - 1);"),
        rewrite("$s . add ( $a )", "$s.clear();"),
        rewrite("$s . add ( $a )", "java.util.Collections.reverse($s);"),
        rewrite("$s . put ( $a , $b )", "if ($s.containsKey($a)) continue;"),
        rewrite("$s . put ( $a , $b )", "$s.clear();"),
        rewrite("! $s [ $a ]", "$s[$a] = true;"),
        rewrite("$s . peek ( )", "$s.poll();"),
        rewrite("$name = $a [ $i ]", "$a[$i] = $name;"),
        rewrite("$name = $a . charAt ( $i )", "$a.setCharAt($i, $name);"),
        rewrite("$s . $m=addFirst|offerFirst|push ( $a )", "$s.removeFirst();"),
        rewrite("$s . $m=addLast|offerLast ( $a )", "$s.removeLast();"),
        rewrite(
            "$d . put ( $a , $d . get ( $b ) + 1 )",
            "if ($d.get($a) != $d.get($b) + 1) continue;",
        ),
        rewrite("$g . get ( $a ) . add ( $b )", "$g.get($b).add($a);"),
    ],
    openings: &["if (!$list.contains($end)) return $NOTHING;"],
    joint_rewrites: &[],
    speedups: &[JointRewrite {
        rewrites: &[rewrite("$list . $m=contains|remove ( $a )", "listedWords.$m($a)")],
        opening: Some("var listedWords = new java.util.HashSet<>($list);"),
    }],
    level_loops: &[LevelLoop {
        pattern: "while ( $a ) $body",
        outer: "while ($a) {",
        inner: "for (int waiting = $queue.size(); waiting > 0; waiting--) {",
    }],
    traps: &[
        Trap {
            rewrites: &[
                rewrite("$a == $word", "$a.equals($word)"),
                rewrite("$a != $word", "!$a.equals($word)"),
                rewrite("$word == $name", "$word.equals($name)"),
            ],
            given: &[],
            advice: "`$CODE` compares references, not the strings' contents. Use `equals`.",
        },
        Trap {
            rewrites: &[rewrite(
                "$a . get ( $b ) == $c . get ( $d )",
                "$a.get($b).equals($c.get($d))",
            )],
            given: &[],
            advice: "`==` compares references, which can differ for equal strings, or Integers \
                     over 127. Use `equals`.",
        },
        Trap {
            rewrites: &[rewrite("$name . toString ( )", "String.valueOf($name)")],
            given: &["$name = $a . toCharArray ( )"],
            advice: "`$CODE` gives an array's address, not its letters. Write `$FIXED`.",
        },
        Trap {
            rewrites: &[
                rewrite(
                    "$a . $m=equals|contains|containsKey|remove|get ( $name )",
                    "$a.$m(String.valueOf($name))",
                ),
                rewrite("$name . equals ( $a )", "String.valueOf($name).equals($a)"),
            ],
            given: &["$name = $b . toCharArray ( )", "$name = new StringBuilder $b"],
            advice: "`$name` is not a String, and never equals one. Write `String.valueOf($name)`.",
        },
        Trap {
            rewrites: &[
                rewrite("$a + ( 'a' + $i )", "$a + (char) ('a' + $i)"),
                rewrite("$a . append ( 'a' + $i )", "$a.append((char) ('a' + $i))"),
            ],
            given: &[],
            advice: "`'a' + $i` is an int, so it is appended as digits. Write `(char) ('a' + $i)`.",
        },
        Trap {
            rewrites: &[rewrite("$a . add ( $name )", "$a.add(new java.util.ArrayList<>($name))")],
            given: &["$name . $m=remove|removeLast|removeFirst|pollLast|clear $b"],
            advice: "`$CODE` stores the list itself, so later changes to it show there too. \
                     Store a copy: `new ArrayList<>($name)`.",
        },
    ],
};
