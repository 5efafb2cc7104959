//! Which members of a workspace depend on which. A member is known by its position.

use super::workspace::Member;
use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

#[derive(Clone, Copy)]
pub enum Direction {
    Dependencies,
    Dependents,
}

pub struct DependencyGraph {
    dependencies: Vec<Vec<usize>>,
}

impl DependencyGraph {
    pub fn of(members: &[Rc<Member>]) -> Self {
        let by_name: HashMap<_, _> =
            members.iter().enumerate().map(|(at, member)| (member.label.as_str(), at)).collect();
        let dependencies_of = |member: &Rc<Member>| {
            member.package.all_dependencies().filter_map(|name| by_name.get(name).copied()).collect()
        };
        Self { dependencies: members.iter().map(dependencies_of).collect() }
    }

    fn neighbours(&self, member: usize, direction: Direction) -> Vec<usize> {
        match direction {
            Direction::Dependencies => self.dependencies[member].clone(),
            Direction::Dependents => {
                (0..self.dependencies.len()).filter(|&other| self.dependencies[other].contains(&member)).collect()
            }
        }
    }

    /// Adds to `found` the members that `start` leads to, going no further at one that is there already.
    pub fn add_reachable(&self, start: &[usize], direction: Direction, found: &mut BTreeSet<usize>) {
        let mut pending = start.to_vec();
        while let Some(member) = pending.pop() {
            pending.extend(self.neighbours(member, direction).into_iter().filter(|&other| found.insert(other)));
        }
    }

    /// `members`, each after those of them that it depends on, and otherwise as given.
    pub fn topological_order(&self, mut members: Vec<usize>) -> Vec<usize> {
        let mut ordered = Vec::new();
        while !members.is_empty() {
            let waiting = BTreeSet::from_iter(members.iter().copied());
            let is_ready = |member: &mut usize| {
                self.dependencies[*member].iter().all(|other| other == member || !waiting.contains(other))
            };
            let ready: Vec<_> = members.extract_if(.., is_ready).collect();
            if ready.is_empty() {
                // A cycle has no right order.
                ordered.append(&mut members);
            }
            ordered.extend(ready);
        }
        ordered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dependencies_come_before_their_dependents() {
        let graph = DependencyGraph { dependencies: vec![vec![1], vec![2], vec![]] };
        assert_eq!(graph.topological_order(vec![0, 1, 2]), [2, 1, 0]);
    }

    #[test]
    fn a_cycle_comes_last_in_the_given_order() {
        let graph = DependencyGraph { dependencies: vec![vec![1], vec![0], vec![]] };
        assert_eq!(graph.topological_order(vec![0, 1, 2]), [2, 0, 1]);
    }
}
