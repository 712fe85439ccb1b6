//! Which Python code is known to stay inside its process.

use runner::build::Part;
use runner::build::outside::{Code, Import, Path, ScreenRules, is_listed, starts_with_listed};
use runner::syntax::Node;

pub const SCREEN_RULES: ScreenRules = ScreenRules {
    separators: &["."],
    other_names: &[],
    definitions: &[Part::field("class_definition", "name")],
    classes: &["class_definition"],
    runs_only_by_name,
    import,
    is_known,
    is_harmless,
};

const MODULES: &str = "__future__ abc array bisect builtins cmath collections contextlib copy \
    dataclasses datetime decimal difflib enum fractions functools gc graphlib hashlib heapq io \
    itertools json logging.CRITICAL logging.DEBUG logging.ERROR logging.Formatter logging.INFO \
    logging.Logger logging.NullHandler logging.StreamHandler logging.WARNING logging.critical \
    logging.debug logging.disable logging.error logging.exception logging.getLogger logging.info \
    logging.warning math numbers operator os.environ os.getcwd os.getenv os.getpid os.linesep \
    os.path os.sep pprint pytest.fixture pytest.mark pytest.raises queue random re \
    resource.RLIMIT_STACK resource.RLIM_INFINITY resource.RUSAGE_SELF resource.getrusage \
    resource.setrlimit sortedcontainers statistics string struct sys textwrap threading time \
    timeit.default_timer traceback tracemalloc.get_traced_memory tracemalloc.start \
    tracemalloc.stop types.SimpleNamespace typing unicodedata unittest.TestCase unittest.skip \
    warnings.simplefilter warnings.warn weakref";
/// These may be imported too. Importing any other module runs code that the screen cannot see.
const IMPORTABLE: &str = "argparse asyncio atexit cProfile concurrent csv doctest fileinput glob \
    inspect multiprocessing numpy pathlib pdb pickle platform pstats shutil signal subprocess \
    tempfile";
/// What the built-in names and those modules have that reaches outside, runs text as code, or finds
/// other code by its name. Any other name that the file does not define is harmless or undefined.
const EXCEPTIONS: &str = "FileIO ForwardRef activate_stack_trampoline attrgetter breakpoint \
    breakpointhook builtins clock_settime clock_settime_ns codecs eval exec f_builtins f_globals \
    get_objects get_referents get_referrers get_type_hints getattr globals help inspect linecache \
    locals meta_path methodcaller modules open open_code os path_hooks path_importer_cache \
    remote_exec vars";
/// The others, such as `__import__` and `__globals__`, lead into the interpreter.
const SPECIAL_NAMES: &str = "add all bool call class contains debug delitem doc enter eq exit file \
    ge getitem gt hash init iter le len lt missing name ne new next post_init qualname repr \
    setitem slots stderr stdout str version wrapped";

fn runs_only_by_name(node: Node) -> bool {
    let name = node.field_text("name");
    let is_decorated = || {
        let decorated = node.parent().filter(|parent| parent.kind() == "decorated_definition");
        let around = decorated.map(Node::children).unwrap_or_default();
        around.iter().any(|one| one.kind() == "decorator" && one.text().trim() != "@staticmethod")
    };
    match node.kind() {
        "function_definition" => {
            let defaults_call =
                node.field("parameters").is_some_and(|all| !all.find(&["call"]).is_empty());
            // The library may call a method of another class, such as `run` or `write`.
            let class = node.ancestors().find(|around| around.kind() == "class_definition");
            let is_plain_solution = |class: Node| {
                class.field_text("name") == "Solution"
                    && ["", "()", "(object)"].contains(&class.field_text("superclasses"))
            };
            class.is_none_or(is_plain_solution)
                && !name.ends_with("__")
                && !is_decorated()
                && !defaults_call
        }
        "class_definition" => {
            let members = node.field("body").map(Node::children).unwrap_or_default();
            let is_inert =
                |one: &Node| one.kind() == "function_definition" || one.part("string").is_some();
            let is_test = name.contains("Test") || node.field_text("superclasses").contains("Test");
            is_test && members.iter().all(is_inert)
        }
        "block" => node.parent().is_some_and(|branch| {
            let test = branch.field_text("condition").replace([' ', '(', ')', '"', '\''], "");
            branch.kind() == "if_statement"
                && ["__name__==__main__", "__main__==__name__"].contains(&&*test)
        }),
        _ => false,
    }
}

fn import(node: Node<'_>) -> Option<Vec<Import<'_>>> {
    if !node.is(&["import_statement", "import_from_statement", "future_import_statement"]) {
        return None;
    }
    let module = node.field("module_name").map(|module| Vec::from_iter(module.text().split('.')));
    let mut found = Vec::new();
    for one in node.fields("name") {
        let mut path = module.clone().unwrap_or_default();
        path.extend(one.field("name").unwrap_or(one).text().split('.'));
        // `import os.path` gives the name `os`.
        if module.is_none() && one.field("alias").is_none() {
            path.truncate(1);
        }
        if !is_importable(path[0]) {
            found.push(Import { name: None, path: path.clone() });
        }
        found.push(Import {
            name: one.field("alias").map(Node::text).or(path.last().copied()),
            path,
        });
    }
    if node.part("wildcard_import").is_some() {
        found.push(Import { name: None, path: module.unwrap_or_default() });
    }
    Some(found)
}

fn is_importable(module: &str) -> bool {
    is_listed(IMPORTABLE, module)
        || MODULES.split(' ').any(|one| one.split('.').next() == Some(module))
}

fn is_known(_: &Code, path: &[&str]) -> bool {
    starts_with_listed(MODULES, path) && !path[1..].iter().any(|name| is_exception(name))
}

fn is_exception(name: &str) -> bool {
    match name.strip_prefix("__").and_then(|rest| rest.strip_suffix("__")) {
        Some(special) => !is_listed(SPECIAL_NAMES, special),
        // A module keeps its own imports under names such as `_os`.
        None => is_listed(EXCEPTIONS, name) || ["_os", "_sys"].contains(&name),
    }
}

fn is_harmless(code: &Code, path: &Path) -> bool {
    let (first, attributes) = (path.names[0], &path.names[1..]);
    let are_harmless = |names: &[&str]| {
        names.iter().all(|name| !is_exception(name) || is_own_attribute(code, path, name))
    };
    if path.before == "." {
        return are_harmless(&path.names);
    }
    if !is_exception(first) && !code.imports.contains_key(first) && !is_listed(MODULES, first) {
        return are_harmless(attributes);
    }
    // A method cannot see the names of its class. A variable need not hide an import, since it may
    // be set only if the import fails.
    let hides =
        |scope: Node| scope.kind() != "class_definition" && !code.imports.contains_key(first);
    let is_own = code.in_scope(path.start).any(|one| one.name == path.start || hides(one.scope));
    let is_label = attributes.is_empty() && path.after == "=";
    if is_own || is_label {
        return are_harmless(attributes);
    }
    match &code.expansions(&path.names)[..] {
        [] => is_known(code, &path.names),
        [full] if full == &["logging", "basicConfig"] => logs_to_a_stream(path),
        imported => imported.iter().all(|full| is_known(code, full)),
    }
}

/// `basicConfig` opens a file if it is given a `filename`, which `**options` could hide.
fn logs_to_a_stream(path: &Path) -> bool {
    let call = path.start.ancestors().find(|around| around.kind() == "call");
    let arguments = call.map_or("", |call| call.field_text("arguments"));
    path.after == "(" && !arguments.contains("filename") && !arguments.contains("**")
}

/// As `open` is in `self.open`, or in `search.open` if one of the file's classes has it.
fn is_own_attribute(code: &Code, path: &Path, name: &str) -> bool {
    let is_member =
        code.declarations_of(name).iter().any(|one| one.scope.kind() == "class_definition");
    let is_assigned = || {
        let file = path.start.ancestors().last().unwrap_or(path.start);
        file.find(&["attribute"]).iter().any(|one| one.text().strip_prefix("self.") == Some(name))
    };
    is_member || (!name.starts_with("__") && is_assigned())
}
