//! Which Go code is known to stay inside its process. All but the built-in names are in packages.

use runner::build::outside::{Code, Import, Path, ScreenRules, starts_with_listed};
use runner::syntax::Node;

pub const SCREEN_RULES: ScreenRules = ScreenRules {
    separators: &["."],
    other_names: &[],
    definitions: &[],
    classes: &[],
    runs_only_by_name: |node| {
        node.kind() == "function_declaration" && node.field_text("name") != "init"
    },
    import,
    is_known,
    is_harmless,
};

const PACKAGES: &str = "bufio bytes cmp container/heap container/list container/ring context \
    encoding/binary encoding/json errors fmt hash/crc32 hash/fnv hash/maphash io iter log log/slog \
    maps math math/big math/bits math/rand math/rand/v2 os.Args os.Exit os.Getenv os.Getpid \
    os.Stderr os.Stdin os.Stdout reflect.DeepEqual regexp runtime runtime/debug.PrintStack \
    runtime/debug.SetGCPercent runtime/debug.SetMaxStack runtime/debug.SetMemoryLimit slices sort \
    strconv strings sync sync/atomic testing.B testing.T text/tabwriter time unicode unicode/utf8 \
    unique unsafe.Pointer unsafe.Sizeof unsafe.Slice unsafe.SliceData unsafe.String \
    unsafe.StringData";
/// LeetCode supplies these too, with no import.
const SUPPLIED_UNKNOWN: [&str; 3] = ["os", "reflect", "unsafe"];

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    if node.kind() != "import_spec" {
        return None;
    }
    let package = node.field_text("path").trim_matches(['"', '`']);
    let name = node.field("name").map(Node::text).or(package.rsplit('/').next());
    let mut found = vec![Import { name, path: vec![package] }];
    // Outside the standard library, a package's name need not be the end of its path.
    if matches!(name, Some("." | "_")) || package.contains('.') {
        found.push(Import { name: None, path: vec![package] });
    }
    Some(found)
}

fn is_known(_: &Code, path: &[&str]) -> bool {
    starts_with_listed(PACKAGES, path) || super::libraries::LEETCODE.library_of(path[0]).is_some()
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    if path.names.len() == 1 || path.before == "." {
        return true;
    }
    let is_allowed = match &code.expansions(&path.names)[..] {
        [] => !SUPPLIED_UNKNOWN.contains(&path.names[0]) || is_known(code, &path.names),
        imported => imported.iter().all(|full| is_known(code, full)),
    };
    // A variable hides a package only after its declaration, and a function or a method never does.
    is_allowed
        || code.in_scope(path.start).any(|one| {
            one.node.field("body").is_none() && one.node.range().end <= path.start.range().start
        })
}
