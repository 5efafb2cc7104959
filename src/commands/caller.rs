//! Who a command runs for.

#[derive(Clone)]
pub enum Caller {
    /// At the terminal. A person gets every result whole.
    Person,
    /// `budget` is the most bytes of text in one result.
    Model { budget: usize },
    /// A model on a team server, with the name on its token. `quota` is the most bytes of notes in its space.
    Member { name: String, budget: usize, quota: u64 },
}

impl Caller {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }

    pub fn budget(&self) -> Option<usize> {
        match *self {
            Self::Person => None,
            Self::Model { budget } | Self::Member { budget, .. } => Some(budget),
        }
    }

    /// The name that goes on what the caller writes.
    pub fn author(&self) -> Option<String> {
        if let Self::Member { name, .. } = self { Some(name.clone()) } else { None }
    }
}
