//! The small edits that may fix a Java solution.

use runner::build::vocabulary::{
    JointRewrite, LevelLoop, Methods, MutantBudget, PlainErrors, Trap, Vocabulary, rewrite,
};

pub const VOCABULARY: Vocabulary = Vocabulary {
    // javac takes hardly longer over many copies than over a few, and keeps two cores busy.
    budget: MutantBudget {
        first_batch: 48,
        later_batches: 400,
        most_mutants: 400,
        builds_at_once: 1,
    },
    step: "LadderSteps.step();",
    counted_expressions: &[],
    show: "LadderShow.show($NUMBER, $a);",
    keeping_a_value: None,
    negation: "!($a)",
    increment: "$a++;",
    save: "var savedLetter = $a;",
    restore: "$a = savedLetter;",
    returning: "return $a;",
    guard: "if ($a) {",
    make_changeable: |_| None,
    methods: Methods {
        sizes: &["$a . $m=size|length ( )", "$a . length"],
        least: &["Math . min ( $a , $b )"],
        equals: &["equals"],
        contains: &["contains", "containsKey"],
        adding: &["add", "addLast", "addFirst", "addAll", "offer", "offerLast", "push"],
        oldest: &["poll", "pollFirst", "removeFirst"],
        changing: None,
        heaps: &["PriorityQueue"],
    },
    errors: PlainErrors::NONE,
    relatives: &[
        "min max",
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
        rewrite("$a [ $i ] = ( char ) $b", "$a[$i] = (char) ('a' + $b)"),
        rewrite("! $a", "$a"),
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
        rewrite("return $a ;", "continue;"),
        rewrite("return $a ;", "break;"),
        rewrite("return ;", "continue;"),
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
            pattern: "$a == $word",
            given: None,
            fixed: "$a.equals($word)",
            advice: "`$a == $word` asks whether two objects are the same one, and equal strings \
                     need not be. Use `equals`.",
        },
        Trap {
            pattern: "$a != $word",
            given: None,
            fixed: "!$a.equals($word)",
            advice: "`$a != $word` asks whether two objects are the same one, and equal strings \
                     need not be. Use `equals`.",
        },
        Trap {
            pattern: "$word == $name",
            given: None,
            fixed: "$word.equals($name)",
            advice: "`$word == $name` asks whether two objects are the same one, and equal \
                     strings need not be. Use `equals`.",
        },
        Trap {
            pattern: "$a . get ( $b ) == $c . get ( $d )",
            given: None,
            fixed: "$a.get($b).equals($c.get($d))",
            advice: "`==` asks whether two objects are the same one, and equal strings, or \
                     Integers over 127, need not be. Use `equals`.",
        },
        Trap {
            pattern: "$name . toString ( )",
            given: Some("$name = $a . toCharArray ( )"),
            fixed: "String.valueOf($name)",
            advice: "`$name.toString()` gives an array's address, not its letters. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$a . $m=equals|contains|containsKey|remove|get ( $name )",
            given: Some("$name = $b . toCharArray ( )"),
            fixed: "$a.$m(String.valueOf($name))",
            advice: "`$name` is a char[], which never equals a String. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$a . $m=equals|contains|containsKey|remove|get ( $name )",
            given: Some("$name = new StringBuilder $b"),
            fixed: "$a.$m(String.valueOf($name))",
            advice: "`$name` is a StringBuilder, which never equals a String. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$name . equals ( $a )",
            given: Some("$name = new StringBuilder $b"),
            fixed: "String.valueOf($name).equals($a)",
            advice: "`$name` is a StringBuilder, which never equals a String. Write \
                     `String.valueOf($name)`.",
        },
        Trap {
            pattern: "$a + ( 'a' + $i )",
            given: None,
            fixed: "$a + (char) ('a' + $i)",
            advice: "`'a' + $i` is an int, so it joins the string as digits. Write `(char) ('a' \
                     + $i)`.",
        },
        Trap {
            pattern: "$a . append ( 'a' + $i )",
            given: None,
            fixed: "$a.append((char) ('a' + $i))",
            advice: "`'a' + $i` is an int, so it joins the string as digits. Write `(char) ('a' \
                     + $i)`.",
        },
        Trap {
            pattern: "$a . add ( $name )",
            given: Some("$name . $m=remove|removeLast|removeFirst|pollLast|clear $b"),
            fixed: "$a.add(new java.util.ArrayList<>($name))",
            advice: "`$a.add($name)` stores the list itself, so later changes to it show there \
                     too. Store a copy: `new ArrayList<>($name)`.",
        },
    ],
};
