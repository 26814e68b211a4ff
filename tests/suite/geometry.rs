//! Which cells each rule binds, stated again from coordinates alone.
//!
//! A rule's check and its constraints often share one list of cells, so comparing the two cannot show
//! that the list is wrong. Here each rule is a count of faults in plain arithmetic. A random walk
//! brings that count to zero and stays there, so that every grid tried is one digit away from a
//! solution, and [`Puzzle::verify`] must agree on each.

use itertools::{Itertools, iproduct};
use sudokuc::{Grid, Puzzle};

/// A row and a column, from 1.
type Place = (i64, i64);

/// A board with digits to spare, so that one cell can change on its own.
struct Layout {
    header: &'static str,
    rows: i64,
    columns: i64,
    digits: i64,
    /// The box or region of a place.
    block: fn(Place) -> i64,
    /// The rows and columns of a box.
    box_shape: Option<Place>,
}

const LAYOUTS: [Layout; 5] = [
    Layout {
        header: "box 2x3",
        rows: 6,
        columns: 6,
        digits: 13,
        block: |(r, c)| (r - 1) / 2 * 2 + (c - 1) / 3,
        box_shape: Some((2, 3)),
    },
    Layout {
        header: "box 3x2",
        rows: 6,
        columns: 4,
        digits: 12,
        block: |(r, c)| (r - 1) / 3 * 2 + (c - 1) / 2,
        box_shape: Some((3, 2)),
    },
    Layout {
        header: "box 2x2",
        rows: 4,
        columns: 8,
        digits: 14,
        block: |(r, c)| (r - 1) / 2 * 4 + (c - 1) / 2,
        box_shape: Some((2, 2)),
    },
    Layout {
        header: "box 3x3",
        rows: 9,
        columns: 9,
        digits: 21,
        block: |(r, c)| (r - 1) / 3 * 3 + (c - 1) / 3,
        box_shape: Some((3, 3)),
    },
    Layout {
        header: "regions {\naaab\nacbb\nccdb\ncddd\n}",
        rows: 4,
        columns: 4,
        digits: 9,
        block: |(r, c)| b"aaabacbbccdbcddd"[(4 * r + c - 5) as usize].into(),
        box_shape: None,
    },
];

impl Layout {
    fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        iproduct!(1..=self.rows, 1..=self.columns)
    }

    fn row(&self, r: i64) -> Vec<Place> {
        (1..=self.columns).map(|c| (r, c)).collect()
    }

    fn column(&self, c: i64) -> Vec<Place> {
        (1..=self.rows).map(|r| (r, c)).collect()
    }

    /// The box or region of a place, in reading order.
    fn block_at(&self, place: Place) -> Vec<Place> {
        self.places().filter(|&other| (self.block)(other) == (self.block)(place)).collect()
    }

    /// Where a place comes in its box or region, from 1.
    fn position(&self, place: Place) -> i64 {
        self.block_at(place).iter().filter(|&&other| other <= place).count() as i64
    }

    /// The pairs of places that pass a test, in both orders.
    fn pairs(&self, test: impl Fn(Place, Place) -> bool) -> Vec<(Place, Place)> {
        iproduct!(self.places(), self.places()).filter(|&(a, b)| a != b && test(a, b)).collect()
    }

    /// Checks a statement against a count of the faults in a grid, which is 0 just when it holds.
    #[track_caller]
    fn check(&self, statement: &str, faults: impl Fn(&dyn Fn(Place) -> i64) -> i64) {
        let Self { header, rows, columns, digits, block, .. } = *self;
        let source = format!("grid {rows}x{columns}\ndigits 1..{digits}\n{header}\n{statement}");
        let puzzle = Puzzle::parse(&source).unwrap_or_else(|errors| panic!("{source}\n{errors}"));
        let index = |(r, c): Place| ((r - 1) * columns + c - 1) as usize;
        let houses = self.pairs(|a, b| a.0 == b.0 || a.1 == b.1 || block(a) == block(b));
        let count = |grid: &[i64]| {
            let repeats = houses.iter().filter(|&&(a, b)| grid[index(a)] == grid[index(b)]).count();
            (repeats as i64, faults(&|place| grid[index(place)]))
        };

        let mut random = fastrand::Rng::with_seed(1);
        let mut grid = self.places().map(|_| random.i64(1..=digits)).collect_vec();
        let (mut least, mut kept, mut broken) = (i64::MAX, 0, 0);
        let wanted = 25 * rows * columns;
        for _ in 0..200 * wanted {
            let mut next = grid.clone();
            next[random.usize(..grid.len())] = random.i64(1..=digits);
            let (repeats, faults) = count(&next);
            if repeats == 0 {
                let tried = Grid::new(puzzle.board().clone(), next.clone()).unwrap();
                assert_eq!(puzzle.verify(&tried).is_ok(), faults == 0, "{source}\n{tried}");
                *(if faults == 0 { &mut kept } else { &mut broken }) += 1;
            }
            // Until it has a solution, the walk takes a step back now and then, to leave a dead end.
            if repeats + faults <= least || (least > 0 && random.u16(..400) == 0) {
                (grid, least) = (next, repeats + faults);
            }
            if kept >= wanted && broken >= 10 {
                return;
            }
        }
        panic!("{source}\nonly {kept} grids kept the rule, and {broken} broke it");
    }

    /// Checks a statement that forbids some digits in some pairs of places.
    #[track_caller]
    fn check_pairs(
        &self,
        statement: &str,
        are_bound: impl Fn(Place, Place) -> bool,
        clash: impl Fn(i64, i64) -> bool,
    ) {
        let pairs = self.pairs(are_bound);
        self.check(statement, |at| {
            pairs.iter().filter(|&&(a, b)| clash(at(a), at(b))).count() as i64
        });
    }

    /// Checks a statement that gives some groups of places the same sum.
    #[track_caller]
    fn check_sums(&self, statement: &str, groups: &[Vec<Place>]) {
        self.check(statement, |at| {
            let sums = groups.iter().map(|group| group.iter().map(|&place| at(place)).sum::<i64>());
            sums.tuple_windows().map(|(a, b)| (a - b).abs()).sum()
        });
    }
}

fn name((r, c): Place) -> String {
    format!("r{r}c{c}")
}

fn names(places: &[Place]) -> String {
    places.iter().copied().map(name).join(" ")
}

/// The square of the distance: 1 across an edge, 2 across a corner, and 5 for a knight.
fn distance_squared(a: Place, b: Place) -> i64 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

fn adjoin(a: Place, b: Place) -> bool {
    distance_squared(a, b) == 1
}

fn equal(a: i64, b: i64) -> bool {
    a == b
}

#[test]
fn chess_moves_and_neighbours() {
    for layout in &LAYOUTS {
        for (statement, distances) in [
            ("antiknight", 5..=5),
            ("for a, b in knight_pairs: require a != b", 5..=5),
            ("for a in cells: require not a in knight_moves(a)", 5..=5),
            ("antiking", 1..=2),
            ("for a, b in king_pairs: require a != b", 1..=2),
            ("for a in cells: require not a in king_moves(a)", 1..=2),
        ] {
            layout.check_pairs(
                statement,
                |a, b| distances.contains(&distance_squared(a, b)),
                equal,
            );
        }
        for statement in [
            "nonconsecutive",
            "for a, b in neighbour_pairs: require abs(a - b) != 1",
            "for a in cells: require not (a + 1) in neighbours(a)",
        ] {
            layout.check_pairs(statement, adjoin, |a, b| a + 1 == b);
        }
        let pairs = layout.pairs(|_, _| true);
        layout.check("antitaxicab", |at| {
            let steps = |a: Place, b: Place| (a.0 - b.0).abs() + (a.1 - b.1).abs();
            pairs.iter().filter(|&&(a, b)| at(a) == steps(a, b) && at(b) == at(a)).count() as i64
        });
    }
}

#[test]
fn diagonals() {
    for layout in LAYOUTS.iter().filter(|layout| layout.rows == layout.columns) {
        let main = |a: Place, b: Place| a.0 == a.1 && b.0 == b.1;
        let anti = |a: Place, b: Place| [a.0 + a.1, b.0 + b.1] == [layout.rows + 1; 2];
        layout.check_pairs("diagonal main", main, equal);
        layout.check_pairs("diagonal anti", anti, equal);
        layout.check_pairs("diagonal", |a, b| main(a, b) || anti(a, b), equal);
    }
}

#[test]
fn windows_and_positions_in_boxes() {
    for layout in &LAYOUTS {
        layout.check_pairs("disjoint", |a, b| layout.position(a) == layout.position(b), equal);
        let Some((height, width)) = layout.box_shape else { continue };
        // Along a side, a gap and a window take turns. The last window must leave a gap too.
        let along = |at: i64, length: i64, side: i64| {
            let window = (at - 1) / (length + 1);
            ((at - 1) % (length + 1) != 0 && (window + 1) * (length + 1) < side).then_some(window)
        };
        let window = |(r, c)| along(r, height, layout.rows).zip(along(c, width, layout.columns));
        layout.check_pairs("windoku", |a, b| window(a).is_some() && window(a) == window(b), equal);
    }
}

#[test]
fn squares_and_thirds() {
    // The last low and the last middle digit of each layout.
    for (layout, ends) in LAYOUTS.iter().zip([[4, 9], [4, 8], [5, 9], [7, 14], [3, 6]]) {
        let third = |digit| ends.iter().filter(|&&end| digit > end).count();
        let lacking = |digits: &[i64]| {
            (0..3).filter(|&wanted| digits.iter().all(|&d| third(d) != wanted)).count() as i64
        };
        layout.check("global_entropy", |at| {
            let square = |(r, c)| [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)].map(at);
            iproduct!(1..layout.rows, 1..layout.columns).map(|top| lacking(&square(top))).sum()
        });
        layout.check("entropic row2", |at| {
            (3..=layout.columns).map(|c| lacking(&[(2, c - 2), (2, c - 1), (2, c)].map(at))).sum()
        });
    }
}

#[test]
fn a_negative_rule_is_lifted_by_the_marks_of_its_own_family() {
    type Relation = fn(i64, i64) -> bool;
    let marks: [(&str, [Place; 2], Relation); 4] = [
        ("white", [(1, 2), (1, 1)], |a, b| (a - b).abs() == 1),
        ("black", [(2, 3), (3, 3)], |a, b| a == 2 * b || b == 2 * a),
        ("x", [(4, 1), (3, 1)], |a, b| a + b == 10),
        ("v", [(4, 3), (4, 4)], |a, b| a + b == 5),
    ];
    let clues = marks.iter().map(|(word, cells, _)| format!("{word} {}", names(cells))).join("\n");
    for (layout, named) in iproduct!(&LAYOUTS, [&[0][..], &[1], &[2], &[3], &[0, 1, 2, 3]]) {
        let words = named.iter().map(|&k| marks[k].0).join(" ");
        let pairs = layout.pairs(|a, b| a < b && adjoin(a, b));
        layout.check(&format!("{clues}\nnegative {words}"), |at| {
            let broken = marks.iter().filter(|(_, [a, b], holds)| !holds(at(*a), at(*b))).count();
            let unmarked = iproduct!(named, &pairs).filter(|&(&k, &(a, b))| {
                let family = &marks[k / 2 * 2..][..2];
                marks[k].2(at(a), at(b)) && !family.iter().any(|m| m.1 == [a, b] || m.1 == [b, a])
            });
            (broken + unmarked.count()) as i64
        });
    }
}

#[test]
fn local_extremes_spare_their_own_kind() {
    for layout in &LAYOUTS {
        let marked = [(1, 1), (2, 2), (2, 3), (layout.rows, layout.columns)];
        let are_bound = |a, b| adjoin(a, b) && marked.contains(&a) && !marked.contains(&b);
        let clues =
            |word| format!("{word} {}\n{word} {}", names(&marked[..2]), names(&marked[2..]));
        layout.check_pairs(&clues("local_minimum"), are_bound, |a, b| a >= b);
        layout.check_pairs(&clues("local_maximum"), are_bound, |a, b| a <= b);
    }
}

#[test]
fn lines_that_are_cut_into_equal_sums() {
    let line = [(1, 1), (2, 2), (2, 3), (2, 4), (3, 3), (4, 2)];
    for layout in &LAYOUTS {
        let mut stretches: Vec<Vec<Place>> = vec![];
        for (k, &place) in line.iter().enumerate() {
            if k == 0 || (layout.block)(place) != (layout.block)(line[k - 1]) {
                stretches.push(vec![]);
            }
            stretches.last_mut().unwrap().push(place);
        }
        layout.check_sums(&format!("region_sum {}", names(&line)), &stretches);

        let [a, b, c, d, e, f] = line;
        layout.check_sums(
            &format!("zipper {}", names(&line[..5])),
            &[vec![a, e], vec![b, d], vec![c]],
        );
        let even = [vec![a, f], vec![b, e], vec![c, d]];
        layout.check_sums(&format!("zipper {}", names(&line)), &even);
        layout.check_sums(
            &format!("double_arrow {}", names(&line[..5])),
            &[vec![a, e], vec![b, c, d]],
        );
        layout.check_sums("equal_sum r1-2c1 | r4c4..r2c2", &[vec![a, (2, 1)], vec![(4, 4), e, b]]);
    }
}

#[test]
fn indexes_point_along_their_house() {
    for (layout, place) in iproduct!(&LAYOUTS, [(1, 3), (4, 2), (3, 4)]) {
        for (word, house, own) in [
            ("column", layout.row(place.0), place.1),
            ("row", layout.column(place.1), place.0),
            ("box", layout.block_at(place), layout.position(place)),
        ] {
            layout.check(&format!("index {word}: {}", name(place)), |at| {
                house.get(at(place) as usize - 1).map_or(2, |&target| (at(target) != own).into())
            });
        }
    }
}

#[test]
fn outside_clues_read_their_line_from_its_start() {
    /// How far the digits of a line are from their clue, unless they give no number at all.
    type Miss = fn(&[i64]) -> Option<i64>;
    let rules: [(&str, Miss); 6] = [
        ("numbered_room 3", |line| line.get(line[0] as usize - 1).map(|digit| digit - 3)),
        ("xsum 12", |line| Some(line.get(..line[0] as usize)?.iter().sum::<i64>() - 12)),
        ("little_killer 22", |line| Some(line.iter().sum::<i64>() - 22)),
        ("skyscraper 2", |line| {
            let is_seen = |&k: &usize| line[..=k].iter().max() == Some(&line[k]);
            Some((0..line.len()).filter(is_seen).count() as i64 - 2)
        }),
        ("hidden_skyscraper 3", |line| {
            let is_hidden = |&k: &usize| line[..k].iter().any(|&before| before > line[k]);
            (0..line.len()).find(is_hidden).map(|k| line[k] - 3)
        }),
        ("sandwich 7", |line| {
            let (low, high) = (line.iter().position_min()?, line.iter().position_max()?);
            Some(line.get(low.min(high) + 1..low.max(high))?.iter().sum::<i64>() - 7)
        }),
    ];
    for layout in &LAYOUTS {
        let backwards = |line: Vec<Place>| line.into_iter().rev().collect_vec();
        let lines = [
            ("row2".to_owned(), layout.row(2)),
            ("col3".to_owned(), layout.column(3)),
            (format!("r3c{}..r3c1", layout.columns), backwards(layout.row(3))),
            (format!("r{}c1..r1c1", layout.rows), backwards(layout.column(1))),
            ("r4c1..r1c4".to_owned(), vec![(4, 1), (3, 2), (2, 3), (1, 4)]),
        ];
        for ((clue, miss), (cells, line)) in iproduct!(rules, &lines) {
            // Only a little killer goes on the diagonal.
            if clue.starts_with("little_killer") == cells.ends_with("r1c4") {
                layout.check(&format!("{clue}: {cells}"), |at| {
                    let digits = line.iter().map(|&place| at(place)).collect_vec();
                    miss(&digits).map_or(2, |miss| miss.abs().min(1))
                });
            }
        }
    }
}
