//! Choosing among a workspace's members, as the package managers do.

use super::{
    dependency_graph::{DependencyGraph, Direction},
    glob,
    manager::Manager,
    workspace::{Member, Workspace},
};
use crate::disk::paths;
use std::{
    collections::{BTreeSet, HashSet},
    path::Path,
    rc::Rc,
    slice,
};

const MOST_SELECTORS: usize = 64;

/// The members that a command line asks for, and their order.
#[derive(Default, Clone)]
pub struct Selection {
    /// Names, globs and paths of members; with a leading `!`, those to leave out.
    pub selectors: Vec<String>,
    pub every_member: bool,
    pub with_root: bool,
    pub dependencies_first: bool,
    pub is_reversed: bool,
}

impl Selection {
    pub fn chooses_members(&self) -> bool {
        self.every_member || !self.selectors.is_empty() || self.with_root
    }

    /// The packages that are meant when `manager` is started in `from`, in running order.
    pub fn resolve(&self, workspace: &Workspace, manager: Manager, from: &Path) -> Vec<Rc<Member>> {
        let resolver = Resolver { workspace, manager, from };
        let selectors = self.selectors.iter().take(MOST_SELECTORS).map(String::as_str);
        let included: Vec<_> = selectors.clone().filter(|selector| !selector.starts_with('!')).collect();
        let excluded: Vec<_> = selectors.filter_map(|selector| selector.strip_prefix('!')).collect();

        let starts_with_all = included.is_empty() && (self.every_member || !excluded.is_empty());
        let mut chosen =
            if starts_with_all { (0..workspace.members.len()).collect() } else { resolver.members(&included) };
        // Seeded with the excluded members, so that one pass drops them and the duplicates.
        let mut seen = HashSet::<_>::from_iter(resolver.members(&excluded));
        chosen.retain(|&member| seen.insert(member));
        self.sort(&mut chosen, &workspace.members);

        let with_root = self.with_root
            || manager == Manager::Pnpm && resolver.means_root(&included) && !resolver.means_root(&excluded);
        let root = workspace.root.iter().filter(|_| with_root);
        root.chain(chosen.iter().map(|&at| &workspace.members[at])).cloned().collect()
    }

    fn sort(&self, chosen: &mut Vec<usize>, members: &[Rc<Member>]) {
        if self.dependencies_first {
            chosen.sort_by_key(|&at| &members[at].folder);
            *chosen = DependencyGraph::of(members).topological_order(std::mem::take(chosen));
        }
        if self.is_reversed {
            chosen.reverse();
        }
    }
}

/// Finds what selectors mean to one manager in one folder.
struct Resolver<'a> {
    workspace: &'a Workspace,
    manager: Manager,
    from: &'a Path,
}

impl Resolver<'_> {
    fn members(&self, selectors: &[&str]) -> Vec<usize> {
        selectors.iter().flat_map(|selector| self.with_relatives(selector)).collect()
    }

    fn means_root(&self, selectors: &[&str]) -> bool {
        let Some(root) = &self.workspace.root else { return false };
        selectors.iter().any(|selector| !self.matching(slice::from_ref(root), selector).is_empty())
    }

    /// The members that a selector means, with pnpm's `...` for their relatives and `^` for those alone.
    fn with_relatives(&self, selector: &str) -> BTreeSet<usize> {
        let members = &self.workspace.members;
        let inner = selector.trim_start_matches("...").trim_end_matches("...");
        let direct = self.matching(members, inner.trim_matches('^'));
        let mut found = BTreeSet::from_iter(direct.iter().copied());
        if selector.ends_with("...") {
            DependencyGraph::of(members).add_reachable(&direct, Direction::Dependencies, &mut found);
        }
        if selector.starts_with("...") {
            DependencyGraph::of(members).add_reachable(&direct, Direction::Dependents, &mut found);
        }
        if inner.contains('^') {
            found.retain(|member| !direct.contains(member));
        }
        found
    }

    /// The positions of the `packages` that a name, a glob of names, a path or pnpm's `name{path}` means.
    fn matching(&self, packages: &[Rc<Member>], selector: &str) -> Vec<usize> {
        let positions = |test: &dyn Fn(&Member) -> bool| -> Vec<usize> {
            (0..packages.len()).filter(|&at| test(&packages[at])).collect()
        };
        if let Some((name, path)) = selector.strip_suffix('}').and_then(|rest| rest.split_once('{')) {
            let name = if name.is_empty() { "*" } else { name };
            let (has_name, is_at_path) = (name_matcher(name), self.path_matcher(path, name));
            return positions(&|member| has_name(&member.label) && is_at_path(member));
        }
        let has_name = name_matcher(selector);
        let mut found = positions(&|member| has_name(&member.label));
        if found.is_empty() {
            found = positions(&self.path_matcher(selector, selector));
        }
        if found.is_empty() && self.manager != Manager::Npm {
            let matches = name_glob(selector);
            found = positions(&|member| member.label.split_once('/').is_some_and(|(_, unscoped)| matches(unscoped)));
        }
        found
    }

    /// A test for the members at `path`, which may be a glob. `name` is the selector's part outside braces.
    fn path_matcher(&self, path: &str, name: &str) -> impl Fn(&Member) -> bool {
        let top = self.workspace.root.as_ref().map_or(self.from, |root| &root.folder);
        let relative = move |path: &Path| path.strip_prefix(top).map(paths::slashed).unwrap_or_default();
        let folder = paths::real_or_same(&self.from.join(path));
        let matches_glob = glob::matcher(&relative(&folder));
        // npm also takes a folder for the members directly in it.
        let takes_children = self.manager == Manager::Npm && name != ".";
        move |member| {
            member.folder == folder
                || member.folder != top && matches_glob(&relative(&member.folder))
                || takes_children && member.folder.parent() == Some(&folder)
        }
    }
}

/// A scope's `/` is spelt `:`, so that `*` matches across it.
fn name_glob(pattern: &str) -> impl Fn(&str) -> bool + use<> {
    glob::matcher(&pattern.replace('/', ":"))
}

fn name_matcher(pattern: &str) -> impl Fn(&str) -> bool + use<> {
    let matches = name_glob(pattern);
    move |name| matches(&name.replace('/', ":"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::{package::Package, words::split};
    use serde_json::json;

    /// In a workspace where `app` needs `ui`, and `ui` needs `core`.
    fn chosen(manager: Manager, selectors: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let top = paths::real_or_same(folder.path());
        let member = |name: &str, needs: &str| {
            let manifest = json!({"name": format!("@s/{name}"), "dependencies": {format!("@s/{needs}"): "*"}});
            let folder = top.join("p").join(name);
            std::fs::create_dir_all(&folder).unwrap();
            Member::new(Package::parse(&manifest.to_string()).unwrap(), &folder)
        };
        let workspace = Workspace {
            root: Some(Member::new(Package::default(), &top)),
            members: vec![member("app", "ui"), member("core", "outside"), member("ui", "core")],
            warnings: Vec::new(),
        };
        let selection = Selection { selectors: split(selectors), ..Selection::default() };
        selection.resolve(&workspace, manager, &top).iter().map(|member| member.label.clone()).collect()
    }

    #[test]
    fn trailing_dots_add_the_dependencies() {
        assert_eq!(chosen(Manager::Pnpm, "@s/ui..."), ["@s/core", "@s/ui"]);
    }

    #[test]
    fn leading_dots_add_the_dependents() {
        assert_eq!(chosen(Manager::Pnpm, "...@s/ui"), ["@s/app", "@s/ui"]);
    }

    #[test]
    fn a_caret_keeps_only_the_relatives() {
        assert_eq!(chosen(Manager::Pnpm, "@s/app^..."), ["@s/core", "@s/ui"]);
    }

    #[test]
    fn an_exclusion_alone_keeps_every_other_member() {
        assert_eq!(chosen(Manager::Pnpm, "!@s/ui"), ["@s/app", "@s/core"]);
    }

    #[test]
    fn only_npm_needs_the_scope_of_a_name() {
        assert_eq!(chosen(Manager::Pnpm, "ui"), ["@s/ui"]);
        assert!(chosen(Manager::Npm, "ui").is_empty());
    }

    #[test]
    fn only_npm_takes_a_folder_for_the_members_in_it() {
        assert_eq!(chosen(Manager::Npm, "p").len(), 3);
        assert!(chosen(Manager::Pnpm, "p").is_empty());
    }
}
