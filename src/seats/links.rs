//! Who is next to whom, or who wishes for whom, packed into one allocation.

use std::ops::Index;

/// For each of a run of desks or pupils, numbered from 0, a list of others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Links {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Links {
    /// The neighbours of each desk of a square room, in reading order.
    pub fn square(side: u32) -> Self {
        let neighbours = |(row, column): (u32, u32)| {
            let desk = row * side + column;
            [
                (row > 0).then(|| desk - side),
                (column > 0).then(|| desk - 1),
                (column + 1 < side).then(|| desk + 1),
                (row + 1 < side).then(|| desk + side),
            ]
        };
        (0..side * side)
            .map(|desk| neighbours((desk / side, desk % side)).into_iter().flatten())
            .collect()
    }

    /// How many lists there are.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of the longest list.
    pub fn longest(&self) -> usize {
        self.iter().map(<[u32]>::len).max().unwrap_or(0)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.len()).map(|from| &self[from])
    }
}

impl Index<usize> for Links {
    type Output = [u32];

    #[inline]
    fn index(&self, from: usize) -> &[u32] {
        &self.targets[self.starts[from] as usize..self.starts[from + 1] as usize]
    }
}

impl<List: IntoIterator<Item = u32>> FromIterator<List> for Links {
    fn from_iter<Lists: IntoIterator<Item = List>>(lists: Lists) -> Self {
        let lists = lists.into_iter();
        let mut starts = Vec::with_capacity(lists.size_hint().0 + 1);
        let mut targets = Vec::with_capacity(lists.size_hint().0 * 4);
        starts.push(0);
        for list in lists {
            list.into_iter().for_each(|target| targets.push(target));
            starts.push(targets.len() as u32);
        }
        Self { starts, targets }
    }
}
