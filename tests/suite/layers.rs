//! The folders of the library are layers, and no files import one another in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use itertools::Itertools;

/// Each imports only from those before it.
const LAYERS: [&str; 15] = [
    "bits",
    "limits",
    "diagnostic",
    "board",
    "syntax",
    "constraint",
    "rules",
    "puzzle",
    "engine",
    "model",
    "solve",
    "rate",
    "generate",
    "formats",
    "picture",
];

/// A path from the root of the crate.
type Name = Vec<String>;

struct Module {
    /// What it imports or re-exports.
    names: Vec<Name>,
    /// Its code without those statements, its comments and its tests.
    body: String,
}

/// The paths that a `use` tree stands for.
fn flatten(tree: &str) -> Vec<String> {
    let Some((stem, rest)) = tree.split_once('{') else { return vec![tree.trim().into()] };
    let mut depth = 0;
    let branches = rest.trim_end()[..rest.trim_end().len() - 1].split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    let leaves = branches.flat_map(flatten).filter(|leaf| !leaf.is_empty());
    leaves.map(|leaf| format!("{}{leaf}", stem.trim()).replace("::self", "")).collect()
}

fn absolute(path: &str, module: &Name) -> Name {
    let mut name = module.clone();
    for part in path.split(" as ").next().unwrap().split("::") {
        match part {
            "crate" => name.clear(),
            "super" => _ = name.pop(),
            "self" => {}
            _ => name.push(part.into()),
        }
    }
    name
}

fn parse(text: &str, module: &Name) -> Module {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut lines = code.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    let (mut paths, mut body) = (Vec::new(), String::new());
    while let Some(line) = lines.next() {
        let bare =
            line.strip_prefix("pub").and_then(|rest| rest.split_once(' ')).map_or(line, |it| it.1);
        if let Some(start) = bare.strip_prefix("use ") {
            let mut tree = start.to_owned();
            while !tree.ends_with(';') {
                tree += lines.next().unwrap();
            }
            paths.extend(flatten(tree.trim_end_matches(';')));
        } else if !bare.starts_with("mod ") {
            body.extend([line, "\n"]);
        }
    }
    let inline = words(&body).filter(|word| word.contains("::")).map(String::from);
    let names = paths.iter().cloned().chain(inline).map(|path| absolute(&path, module)).collect();
    Module { names, body }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
}

fn gather(folder: &Path, parent: &Name, modules: &mut BTreeMap<Name, Module>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let own = (!["mod", "lib"].contains(&stem)).then(|| stem.to_owned());
        let name: Name = parent.iter().cloned().chain(own).collect();
        if ["bin", "tests"].contains(&stem) {
            continue;
        } else if path.is_dir() {
            gather(&path, &name, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(name.clone(), parse(&fs::read_to_string(&path).unwrap(), &name));
        }
    }
}

/// The module that defines a name, past any that only re-export it. `None` for another crate's.
fn home(name: &[String], modules: &BTreeMap<Name, Module>) -> Option<Name> {
    let length = (0..=name.len()).rfind(|&length| modules.contains_key(&name[..length]))?;
    let (module, item) = (&name[..length], name.get(length));
    // A path such as `check::check` ends as it starts, and is no re-export of itself.
    let imports = modules[module].names.iter().filter(|import| *import != name);
    match imports.filter(|import| import.len() > length + 1).find(|import| import.last() == item) {
        Some(import) => home(import, modules),
        None => Some(module.to_vec()),
    }
}

/// For each module, the other modules whose items its code uses.
fn dependencies() -> BTreeMap<Name, BTreeSet<Name>> {
    let mut modules = BTreeMap::new();
    gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &vec![], &mut modules);
    let uses = |(name, module): (&Name, &Module)| {
        let mentioned: BTreeSet<&str> =
            words(&module.body).flat_map(|word| word.split(':')).collect();
        let used = module.names.iter().filter(|path| mentioned.contains(&**path.last().unwrap()));
        let homes = used.filter_map(|path| home(path, &modules));
        (name.clone(), homes.filter(|other| other != name).collect())
    };
    modules.iter().filter(|(name, _)| !name.is_empty()).map(uses).collect()
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    let rank =
        |name: &Name| LAYERS.iter().position(|layer| Some(*layer) == name.first().map(|it| &**it));
    let all = dependencies();
    assert!(all.keys().all(|name| rank(name).is_some()) && all.values().flatten().count() > 500);
    let edges = all.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let upward = edges.filter(|(from, to)| rank(to) > rank(from));
    let upward = upward.map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::")));
    assert_eq!(upward.collect_vec(), [""; 0]);
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    // Take away the modules that use none of the rest, and those that none of the rest use.
    let mut rest = dependencies();
    while let Some(free) = rest.keys().find(|&name| {
        !rest[name].iter().any(|other| rest.contains_key(other))
            || !rest.values().any(|uses| uses.contains(name))
    }) {
        rest.remove(&free.clone());
    }
    let circles = rest.iter().map(|(name, uses)| {
        let uses = uses.iter().filter(|other| rest.contains_key(*other)).map(|it| it.join("::"));
        format!("{} uses {}", name.join("::"), uses.format(", "))
    });
    assert!(rest.is_empty(), "\n{}", circles.format("\n"));
}
