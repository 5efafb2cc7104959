//! Choosing among a workspace's members, as the package managers do.

use super::{
    invocation::Run,
    workspace::{Member, Workspace, glob},
};
use crate::disk::paths;
use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::Path,
    rc::Rc,
};

impl Workspace {
    /// For each member, the members that it depends on.
    fn graph(&self) -> Vec<Vec<usize>> {
        let by_name: HashMap<_, _> =
            self.members.iter().enumerate().map(|(at, member)| (member.label.as_str(), at)).collect();
        let needs = |member: &Rc<Member>| {
            member.package.all_dependencies().filter_map(|name| by_name.get(name).copied()).collect()
        };
        self.members.iter().map(needs).collect()
    }

    /// The packages that `run` means when it is started in `from`, in running order.
    pub fn chosen(&self, run: &Run, from: &Path) -> Vec<Rc<Member>> {
        let (excluded, included): (Vec<_>, Vec<_>) =
            run.selectors.iter().take(64).partition(|selector| selector.starts_with('!'));
        let mut chosen: Vec<_> = match included.is_empty() && (run.every_member || !excluded.is_empty()) {
            true => (0..self.members.len()).collect(),
            false => included.iter().flat_map(|selector| self.matching(selector, run, from)).collect(),
        };
        let mut seen: HashSet<_> =
            excluded.iter().flat_map(|selector| self.matching(&selector[1..], run, from)).collect();
        chosen.retain(|&member| seen.insert(member));
        if run.dependencies_first {
            chosen = self.dependencies_first(chosen);
        }
        if run.is_reversed {
            chosen.reverse();
        }
        let is_named = |root: &Member| {
            let means = |selector: &str| !self.among(&[root], selector, run, from).is_empty();
            included.iter().any(|selector| means(selector)) && !excluded.iter().any(|selector| means(&selector[1..]))
        };
        let root = self.root.iter().filter(|root| run.with_root || run.manager == "pnpm" && is_named(root));
        root.chain(chosen.iter().map(|&at| &self.members[at])).cloned().collect()
    }

    /// The positions of the `packages` that a name, a glob of names, a path or pnpm's `name{path}` means.
    fn among(&self, packages: &[&Member], selector: &str, run: &Run, from: &Path) -> Vec<usize> {
        let (name, path) = match selector.strip_suffix('}').and_then(|rest| rest.split_once('{')) {
            Some((name, path)) => (if name.is_empty() { "*" } else { name }, Some(path)),
            None => (selector, None),
        };
        let by_name = glob(&name.replace('/', ":"));
        let top = self.root.as_ref().map_or(from, |root| &root.folder);
        let relative = |path: &Path| path.strip_prefix(top).map(paths::slashed).unwrap_or_default();
        let folder = paths::real_or_same(&from.join(path.unwrap_or(name)));
        let by_path = glob(&relative(&folder));
        let is_npm = run.manager == "npm";
        let is_there = |member: &Member| {
            member.folder == folder
                || member.folder != top && by_path(&relative(&member.folder))
                || is_npm && member.folder.parent() == Some(&folder) && name != "."
        };
        let tests: [&dyn Fn(&Member) -> bool; 3] = [
            &|member| by_name(&member.label.replace('/', ":")) && (path.is_none() || is_there(member)),
            &|member| path.is_none() && is_there(member),
            &|member| {
                path.is_none() && !is_npm && member.label.split_once('/').is_some_and(|(_, unscoped)| by_name(unscoped))
            },
        ];
        let passing = |test: &&dyn Fn(&Member) -> bool| (0..packages.len()).filter(|&at| test(packages[at])).collect();
        tests.iter().map(passing).find(|found: &Vec<_>| !found.is_empty()).unwrap_or_default()
    }

    /// The members that a selector means, with pnpm's `...` and `^` for their relatives.
    fn matching(&self, selector: &str, run: &Run, from: &Path) -> Vec<usize> {
        let (with_dependents, with_dependencies) = (selector.starts_with("..."), selector.ends_with("..."));
        let inner = selector.trim_start_matches("...").trim_end_matches("...");
        let members: Vec<_> = self.members.iter().map(|member| &**member).collect();
        let direct = self.among(&members, inner.trim_matches('^'), run, from);
        let mut chosen = BTreeSet::from_iter(direct.clone());
        for forwards in [with_dependencies.then_some(true), with_dependents.then_some(false)].into_iter().flatten() {
            let (graph, mut pending) = (self.graph(), direct.clone());
            while let Some(at) = pending.pop() {
                let next = if forwards {
                    graph[at].clone()
                } else {
                    (0..graph.len()).filter(|&o| graph[o].contains(&at)).collect()
                };
                pending.extend(next.into_iter().filter(|&other| chosen.insert(other)));
            }
        }
        chosen.into_iter().filter(|at| !inner.contains('^') || !direct.contains(at)).collect()
    }

    /// `chosen`, each after those of them that it depends on, and otherwise by path.
    fn dependencies_first(&self, mut chosen: Vec<usize>) -> Vec<usize> {
        let (graph, mut ordered) = (self.graph(), Vec::new());
        chosen.sort_by_key(|&at| &self.members[at].folder);
        while !chosen.is_empty() {
            let waiting = BTreeSet::from_iter(chosen.iter().copied());
            let before = ordered.len();
            ordered.extend(
                chosen.extract_if(.., |&mut at| graph[at].iter().all(|other| *other == at || !waiting.contains(other))),
            );
            if ordered.len() == before {
                // A cycle.
                ordered.append(&mut chosen);
            }
        }
        ordered
    }
}
