//! Choosing the next guess.
//!
//! Every variable that a failed propagation settled shares one unit of blame, and the unit grows, so
//! that recent failures count most. The guess goes where the blame per spare value is highest.

use super::network::Network;
use super::propagate::Propagator;
use crate::bits;
use crate::constraint::Var;

pub struct Brancher {
    blame: Vec<f32>,
    unit: f32,
    /// For each variable, the values to try before the others.
    pub preferred: Vec<u64>,
    growth: f32,
    places: f32,
    share: [f32; 65],
}

impl Brancher {
    pub fn new(network: &Network) -> Self {
        let power = crate::tune("power", 1.0);
        let share =
            std::array::from_fn(|n| if n < 2 { 0.0 } else { 1.0 / (n as f32 - 1.0).powf(power) });
        let mut brancher = Self {
            blame: vec![],
            unit: 1.0,
            preferred: vec![0; network.variables],
            growth: 1.0 + crate::tune("growth", 0.001),
            places: crate::tune("places", 0.5),
            share,
        };
        brancher.forget(network);
        brancher
    }

    /// Starts again from the number of constraints on each variable.
    pub fn forget(&mut self, network: &Network) {
        self.blame.clear();
        let first = crate::tune("first", 0.01);
        self.blame
            .extend((0..network.variables).map(|var| first * (1 + network.degree(var)) as f32));
        self.unit = 1.0;
    }

    pub fn blame(&mut self, network: &Network) {
        let share = self.unit / network.store.settled.len().max(1) as f32;
        network.settled().for_each(|var| self.blame[var] += share);
        self.unit *= self.growth;
        if self.unit > 1e15 {
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.unit).max(1e-15));
            self.unit = 1.0;
        }
    }

    /// A variable and one of its values, or `None` when all are settled.
    pub fn choose(&self, network: &Network) -> Option<(Var, u64)> {
        let domains = network.domains();
        // Positive floats order as their bits do, so one integer holds a score and its variable.
        let key =
            |var: usize, score: f32| u64::from(score.to_bits()) << 32 | u64::from(!(var as u32));
        let scores = domains
            .iter()
            .zip(&self.blame)
            .map(|(&domain, blame)| blame * self.share[bits::size(domain)]);
        let best = scores.enumerate().map(|(var, score)| key(var, score)).max()?;
        let (var, score) = (!(best as u32) as usize, f32::from_bits((best >> 32) as u32));
        let (var, values) = match bits::size(domains[var]) {
            1 => return None,
            2 => (var, domains[var]),
            _ => self.digit_with_two_places(network, score).unwrap_or((var, domains[var])),
        };
        let preferred = values & self.preferred[var];
        Some((var, 1 << bits::lowest(if preferred == 0 { values } else { preferred })))
    }

    /// A digit with two places in a house splits the search as well as a cell with two digits does.
    fn digit_with_two_places(&self, network: &Network, mut to_beat: f32) -> Option<(Var, u64)> {
        let (domains, mut best) = (network.domains(), None);
        for propagator in &network.propagators {
            let Propagator::House(house) = propagator else { continue };
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in &house.cells {
                thrice |= twice & domains[cell];
                twice |= once & domains[cell];
                once |= domains[cell];
            }
            for digit in bits::ones(twice & !thrice) {
                let places = house
                    .cells
                    .iter()
                    .enumerate()
                    .fold(0, |set, (i, &cell)| set | (domains[cell] >> digit & 1) << i);
                let (a, b) =
                    (house.cells[bits::lowest(places)], house.cells[bits::highest(places)]);
                let score = self.places * (self.blame[a] + self.blame[b]);
                if score > to_beat {
                    (to_beat, best) = (
                        score,
                        Some((if self.blame[a] >= self.blame[b] { a } else { b }, 1 << digit)),
                    );
                }
            }
        }
        best
    }
}
