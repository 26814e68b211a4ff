//! Bounds on a total with too many values to list, by adding in binary.

use std::collections::VecDeque;

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::{FALSE, Lit, TRUE};
use super::unary::Unary;
use crate::bits;

impl Encoder<'_> {
    /// `low <= Σ terms <= high`, where both bounds lie between the least and the greatest total.
    pub fn bound_in_binary(&mut self, terms: &[Unary], low: i64, high: i64) {
        // Each step that a term reaches adds its rise. A column lists what adds that power of two.
        let mut columns = vec![VecDeque::new(); 64];
        for (before, &(value, literal)) in
            terms.iter().flat_map(|it| it.steps.iter().tuple_windows())
        {
            bits::ones((value - before.0) as u64)
                .for_each(|place| columns[place].push_back(literal));
        }
        let mut total = Vec::new();
        for place in 0..63 {
            while columns[place].len() > 1 {
                let inputs = [(); 3].map(|()| columns[place].pop_front().unwrap_or(FALSE));
                let [sum, carry] = self.full_adder(inputs);
                columns[place].push_back(sum);
                columns[place + 1].push_back(carry);
            }
            total.push(columns[place].pop_front().unwrap_or(FALSE));
        }
        let least: i64 = terms.iter().map(Unary::least).sum();
        self.at_most(&total, (high - least) as u64);
        // Flipping every bit turns the order round.
        self.at_most(&total.iter().map(|bit| -bit).collect_vec(), !(low - least) as u64);
    }

    /// The two bits of the number of inputs that hold, lowest first.
    fn full_adder(&mut self, inputs: [Lit; 3]) -> [Lit; 2] {
        let [sum, carry] = [(); 2].map(|()| self.formula.variable());
        // The sum is their parity, and the carry their majority.
        for signs in
            itertools::repeat_n([TRUE, FALSE].map(Lit::signum), 3).multi_cartesian_product()
        {
            let denied = inputs.iter().zip(&signs).map(|(input, sign)| -sign * input);
            self.formula.clause(denied.chain([signs.iter().product::<Lit>() * sum]));
        }
        for ([a, b], sign) in itertools::iproduct!(inputs.into_iter().array_combinations(), [1, -1])
        {
            self.formula.clause([-sign * a, -sign * b, sign * carry]);
        }
        [sum, carry]
    }

    /// A number passes a bound if it has a 1 where the bound has a 0, and all the bound's higher 1s.
    fn at_most(&mut self, number: &[Lit], bound: u64) {
        for place in (0..number.len()).filter(|place| bound >> place & 1 == 0) {
            let higher = (place + 1..number.len()).filter(|place| bound >> place & 1 == 1);
            self.formula.implies(number[place], higher.map(|place| -number[place]));
        }
    }
}
