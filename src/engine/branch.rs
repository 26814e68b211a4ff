//! Choosing the next guess.
//!
//! When a propagation fails, the variables that it settled share one unit of blame. The unit grows, so
//! that recent failures count most. The next guess is at the variable with the most blame for each
//! *spare* value, which is every value of its domain but one.

use super::network::Network;
use crate::bits;
use crate::constraint::Var;

/// What the unit of blame is multiplied by after each failure.
const GROWTH: f32 = 1.002;

/// The blame that a variable starts with, for each propagator that watches it.
const FIRST_BLAME: f32 = 0.002;

/// For each size of a domain, one over its number of spare values.
const SHARE: [f32; 65] = {
    let (mut share, mut size) = ([0.0; 65], 2);
    while size < share.len() {
        share[size] = 1.0 / (size - 1) as f32;
        size += 1;
    }
    share
};

#[derive(Clone)]
pub struct Brancher {
    blame: Vec<f32>,
    unit: f32,
    /// For each variable, the values to try before the others.
    pub preferred: Vec<u64>,
}

impl Brancher {
    pub fn new(network: &Network) -> Self {
        let mut brancher = Self { blame: vec![], unit: 1.0, preferred: vec![0; network.variables] };
        brancher.forget(network);
        brancher
    }

    /// Starts again from the number of constraints on each variable.
    pub fn forget(&mut self, network: &Network) {
        self.blame.clear();
        self.blame.extend(
            (0..network.variables).map(|var| FIRST_BLAME * (3 + network.degree(var)) as f32),
        );
        self.unit = 1.0;
        self.spare_hidden(network);
    }

    /// A variable with no blame is guessed only when all the others are settled.
    fn spare_hidden(&mut self, network: &Network) {
        network.hidden.iter().for_each(|&var| self.blame[var] = 0.0);
    }

    pub fn blame(&mut self, network: &Network) {
        let share = self.unit / network.store.settled.len().max(1) as f32;
        network.settled().for_each(|var| self.blame[var] += share);
        self.unit *= GROWTH;
        if self.unit > 1e15 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.unit).max(1e-15));
            self.unit = 1.0;
        }
        self.spare_hidden(network);
    }

    /// A variable and one of its values, or `None` when all are settled.
    #[inline]
    pub fn choose(&self, network: &Network) -> Option<(Var, u64)> {
        let domains = network.domains();
        // Positive floats order as their bits do, so one integer holds a score and its variable.
        let key =
            |var: usize, score: f32| u64::from(score.to_bits()) << 32 | u64::from(!(var as u32));
        let scores = domains
            .iter()
            .zip(&self.blame)
            .map(|(&domain, blame)| blame * SHARE[bits::size(domain)]);
        let best = scores.enumerate().map(|(var, score)| key(var, score)).max()?;
        let (var, score) = (!(best as u32) as usize, f32::from_bits((best >> 32) as u32));
        let (var, values) = match bits::size(domains[var]) {
            1 => network
                .hidden
                .iter()
                .map(|&var| (var, domains[var]))
                .find(|it| !bits::settled(it.1))?,
            2 => (var, domains[var]),
            _ => self.digit_with_two_places(network, score).unwrap_or((var, domains[var])),
        };
        let preferred = values & self.preferred[var];
        Some((var, 1 << bits::lowest(if preferred == 0 { values } else { preferred })))
    }

    /// A digit with two places in a house splits the search as well as a cell with two digits does.
    fn digit_with_two_places(&self, network: &Network, to_beat: f32) -> Option<(Var, u64)> {
        let pair = network.places.heaviest_pair(&network.store.words, &self.blame)?;
        (pair.weight / 2.0 > to_beat).then_some((pair.heavier_place, pair.digit))
    }
}
