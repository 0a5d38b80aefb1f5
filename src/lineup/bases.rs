//! Who is on base, and the one rule by which a hit moves them.

/// A hit, by the bases that it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hit {
    /// One base.
    Single = 1,
    /// Two bases.
    Double,
    /// Three bases.
    Triple,
    /// All the way round.
    HomeRun,
}

impl Hit {
    /// Every hit, shortest first.
    pub const ALL: [Self; 4] = [Self::Single, Self::Double, Self::Triple, Self::HomeRun];
}

/// Which bases hold a runner: first is the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bases(u8);

impl Bases {
    /// Nobody on.
    pub const EMPTY: Self = Self(0);

    /// Whether first, second and third hold a runner.
    pub const fn occupied(self) -> [bool; 3] {
        [self.0 & 1 != 0, self.0 & 2 != 0, self.0 & 4 != 0]
    }

    /// How many are on base.
    pub const fn runners(self) -> u32 {
        self.0.count_ones()
    }

    /// Moves the batter and every runner by the length of the hit. Gives the new bases and the runs.
    pub const fn after(self, hit: Hit) -> (Self, u32) {
        let moved = (self.0 << 1 | 1) << (hit as u8 - 1);
        (Self(moved & 0b111), (moved >> 3).count_ones())
    }
}
