//! What is peculiar to Java.

use std::path::Path;

use libtest_mimic::Trial;

use crate::cpp::stand_in;
use crate::support::terminal::Terminal;
use crate::support::{Directory, in_checkout, trial_unless};
use crate::trial_for;

/// What stands above the class, the type of the list, and an expression that gives 2.
const FORMS: [(&str, &str, &str, &str); 6] = [
    (
        "every way of naming Pair",
        "import javafx.util.Pair; import javafx.util.*; import java.awt.Point;",
        "String[]",
        "new javafx.util.Pair<>(2, w).equals(new Pair<>(2, w)) ? new Point(2, 0).x : 0",
    ),
    (
        "a Pair of its own",
        "import javafx.util.Pair;\nclass Pair { int first = 2; }",
        "ArrayList<String>",
        "new Pair().first",
    ),
    (
        "a package that it names",
        "package p.q; import static p.q.Two.*; class Two { static int two = 2; }",
        "LinkedList<String>",
        "two",
    ),
    (
        "an import that clashes with ours",
        "import java.sql.*;",
        "String...",
        "(int) new Date(2).getTime()",
    ),
    (
        "a main that it calls",
        "class Setup { static int two; static void main(String[] a) { two = 2; } }",
        "Collection<String>",
        "((Supplier<Integer>) () -> { Setup.main(null); return Setup.two; }).get()",
    ),
    (
        "a main that needs the author's project",
        "import util.Print;\nclass Main { static void main(String[] a) { Print.all(); } }",
        "Set<String>",
        "2",
    ),
];

pub fn trials() -> Vec<Trial> {
    let trial =
        |name: &str, test: fn()| trial_for(Path::new("my.java"), format!("Java/{name}"), test);
    let lacks_debugger = which::which("jdb").is_err().then(|| "jdb is not installed".into());
    let mut trials = vec![
        trial("odd lists are described", odd_lists),
        trial("compile errors quote the user's own line", compile_errors),
        trial("a full heap is told from one that garbage passes through", heap),
        trial("the user's options for Java change nothing", options),
        trial("each starter runs on its own", starters),
        trial_unless(Terminal::missing().or(lacks_debugger), "Java/debugging", debugging),
    ];
    let lacks_21 =
        (!in_checkout(JDK_21).exists()).then(|| format!("`.ci/install` has not filled {JDK_21}"));
    trials.push(trial_unless(lacks_21, "Java/version 21 has its previews", previews));
    if cfg!(unix) {
        trials.extend([
            trial("a stub with no JDK behind it is no Java", stubs),
            trial("another JDK behind one launcher is noticed", switching),
            trial("a jdb that cannot run the classes is no success", other_debugger),
            trial("the cache's path may have any letters in any locale", locale),
        ]);
    }
    for (name, above, list, two) in FORMS {
        let test = move || {
            let source = format!(
                "{above}\npublic class Solution {{ int solve(String b, String e, {list} w) {{ \
                 return {two}; }} }}"
            );
            Directory::new().with("my.java", source).ladder("run my.java a b b").exits(0);
        };
        trials.push(trial_for(Path::new("my.java"), format!("Java/form: {name}"), test));
    }
    trials
}

const JDK_21: &str = "target/jdk-21/bin";

fn previews() {
    let directory =
        solution("int ladderLength", "w.forEach(_ -> {});\nreturn w.reversed().size() + 1;");
    let run =
        directory.ladder("run my.java a b b").env("LADDER_JAVA", in_checkout(JDK_21).join("java"));
    assert_eq!(run.env("LADDER_JAVAC", in_checkout(JDK_21).join("javac")).exits(0).err, "");
}

/// `body` starts on line 3.
fn solution(declaration: &str, body: &str) -> Directory {
    let source = format!(
        "class Solution {{\n{declaration}(String b, String e, List<String> w) {{\n{body}\n}}\n}}\n"
    );
    Directory::new().with("my.java", source)
}

fn odd_lists() {
    let body = r#"List<Object> list = new ArrayList<>();
        if (b.equals("a")) return new String[][] {{b, e}};
        if (b.equals("b")) list.add(list);
        if (b.equals("c")) list.add(null);
        if (b.equals("d")) return Collections.nCopies(1 << 30, w);
        if (b.equals("e")) for (String word : w) w.add(word);
        return list;"#;
    let directory =
        solution("Object findLadders", body).with("e.yaml", "{begin: e, end: z, word_list: [z]}");
    let run = |begin, status| directory.ladder(&format!("run my.java {begin} z z")).exits(status);
    run("a", 0);
    run("b", 1).prints("nested more than two deep");
    run("c", 1).prints("a list that holds null");
    run("d", 1).prints("MiB");
    run("e", 1)
        .prints("ConcurrentModificationException")
        .prints("my.java:8")
        .never_prints("Ladder.");
    let report = directory.ladder("judge my.java --json --cases e.yaml").exits(1).json();
    assert_eq!(report["failure"]["diagnosis"]["kind"], "changed-while-iterating");
}

fn compile_errors() {
    let directory = Directory::new().with("my.java", "public class A { Strng a; }");
    let output = directory.ladder("run my.java a b b").exits(1);
    output.prints("public class A { Strng a; }\n").never_prints("import");
    let column = |part| output.out.lines().find_map(|line| line.find(part));
    assert_eq!(column("^"), column("Strng a"));
}

fn options() {
    for variable in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"] {
        let directory = solution("int ladderLength", &format!("return 2; // {variable}"));
        let output = directory
            .ladder("run my.java a b b")
            .env(variable, "-XX:+UseG1GC -Duser.language=ja")
            .exits(0);
        output.never_prints("Picked up");
    }
}

fn heap() {
    let body = r#"List<int[]> kept = new LinkedList<>();
        while (b.equals("a")) kept.add(new int[2]);
        for (int i = 0; i < 30; i++) kept = List.of(new int[10_000_000]);
        return 2;"#;
    let directory = solution("int ladderLength", body);
    directory.ladder("run my.java a z z").exits(1).prints("Memory Limit Exceeded");
    directory.ladder("run my.java b z z").exits(0);
}

fn stubs() {
    let directory = solution("int ladderLength", "return 2;");
    for name in ["java", "javac"] {
        stand_in(&directory, name, "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    }
    let run = directory.ladder("run my.java a b b").env("PATH", directory.path(""));
    run.env("LADDER_JAVAC", "").env("LADDER_JAVA", "").exits(2).says("Install a JDK");
}

/// The launcher claims whichever version a file holds, and really compiles for Java 11 if told 11.
fn switching() {
    let directory = solution("int ladderLength", "return w.stream().toList().size() + 1;");
    let version = directory.path("version");
    let script = format!(
        "v=$(cat {version:?}); [ \"$1\" = -J-fullversion ] && exec echo \"full version \\\"$v\\\"\"
         [ $v = 11 ] && exec javac --release 11 \"$@\"; exec javac \"$@\""
    );
    let javac = stand_in(&directory, "launcher", &script);
    let run = |version| {
        directory.write("version", version);
        directory.ladder("run my.java a b b").env("LADDER_JAVAC", &javac)
    };
    run("17").exits(0);
    run("11").exits(1).prints("you have JDK 11 and LeetCode has JDK 21");
}

fn locale() {
    let directory = solution("int ladderLength", "return 2;");
    let run = directory.ladder("run my.java a b b").env("LC_ALL", "C");
    run.env("LADDER_CACHE_DIR", directory.path("caché 缓存")).exits(0);
}

fn starters() {
    for (question, printed) in [("length", "0"), ("one", "[]"), ("all", "[]")] {
        let directory = Directory::new();
        directory.ladder(&format!("new my.java --question {question}")).exits(0);
        assert_eq!(directory.call("java".as_ref(), "my.java").exits(0).out.trim(), printed);
    }
}

fn other_debugger() {
    let directory = solution("int ladderLength", "return 2;");
    let jdb = stand_in(&directory, "jdb", "echo 'full version \"11\"'");
    let run = directory.ladder("run my.java a b b --debug").env("LADDER_JDB", jdb);
    run.exits(2).says("could not start");
}

fn debugging() {
    let directory = solution("int ladderLength", "int length = w.size();\nreturn length + 1;");
    directory.write("my ladder.java", directory.read("my.java"));
    let mut terminal = Terminal::start(directory.ladder("run 'my ladder.java' a b b --debug"));
    terminal.wait_for("int length = w.size();");
    terminal.press("next\n").wait_for("return length + 1;");
    terminal.press("print length + 40\n").wait_for("= 41");
    terminal.press("where\n").wait_for("my ladder.java:4");
    terminal.press("cont\n").wait_for("exit status 0");
}
