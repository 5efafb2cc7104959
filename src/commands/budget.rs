//! How much of a result a caller has room for. A person has room for everything.

use super::Context;

/// The bytes that are left for a result.
#[derive(Clone, Copy)]
pub struct Room(Option<usize>);

impl Room {
    /// Nothing if there is no limit.
    pub fn bytes(self) -> Option<usize> {
        self.0
    }

    pub fn less(self, bytes: usize) -> Self {
        Self(self.0.map(|room| room.saturating_sub(bytes)))
    }

    /// How many of the leading `sizes` fit.
    pub fn fitting(self, sizes: impl Iterator<Item = usize>) -> usize {
        let count = |room| {
            sizes.scan(room, |left: &mut usize, size| left.checked_sub(size).inspect(|rest| *left = *rest)).count()
        };
        self.0.map_or(usize::MAX, count)
    }
}

impl Context {
    /// The budget less what a notice on how to go on needs.
    pub fn room(&self) -> Room {
        Room(self.caller.budget().map(|budget| budget - (budget / 2).min(300)))
    }

    /// More items than could fit, if none is shorter than `shortest`. There is no use in finding more.
    pub(super) fn most_items(&self, shortest: usize) -> usize {
        self.caller.budget().map_or(usize::MAX, |budget| budget / shortest + 1)
    }

    /// `given`, or else a default that only a model gets.
    pub(super) fn bounded(&self, given: Option<usize>, default: usize) -> Option<usize> {
        given.or(self.caller.budget().map(|_| default))
    }
}

#[cfg(test)]
mod tests {
    use super::Room;

    #[test]
    fn items_fit_to_the_byte() {
        assert_eq!(Room(Some(10)).fitting([4, 6, 1].into_iter()), 2);
    }

    #[test]
    fn nothing_after_the_first_misfit_is_taken() {
        assert_eq!(Room(Some(12)).less(2).fitting([4, 7, 1].into_iter()), 1);
    }
}
