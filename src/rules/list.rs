//! The list of the built-in rules.

use super::descriptor::Descriptor;
use super::{
    arrow, between, cage, candidates, classes, counting, dots, equal_sum, houses, index,
    neighbours, regex, renban, same, sandwich, skyscraper, table, thermo, xsum,
};

/// Every rule, in the order of the reference.
pub static RULES: &[Descriptor] = &[
    houses::DIAGONAL,
    houses::WINDOKU,
    houses::DISJOINT,
    houses::ANTIKNIGHT,
    houses::ANTIKING,
    neighbours::ANTITAXICAB,
    neighbours::NONCONSECUTIVE,
    dots::NEGATIVE,
    classes::GLOBAL_ENTROPY,
    candidates::GIVEN,
    candidates::CANDIDATES,
    candidates::ODD,
    candidates::EVEN,
    cage::CAGE,
    cage::SUM,
    cage::DISTINCT,
    counting::CONTAINS,
    counting::COUNTING_CIRCLES,
    same::SAME,
    same::CLONE,
    equal_sum::EQUAL_SUM,
    index::INDEX,
    neighbours::LOCAL_MINIMUM,
    neighbours::LOCAL_MAXIMUM,
    table::TABLE,
    dots::WHITE,
    dots::BLACK,
    dots::X,
    dots::V,
    dots::GREATER,
    thermo::THERMO,
    thermo::SLOW_THERMO,
    thermo::WHISPER,
    arrow::ARROW,
    arrow::DOUBLE_ARROW,
    renban::RENBAN,
    renban::NABNER,
    same::PALINDROME,
    between::BETWEEN,
    between::LOCKOUT,
    equal_sum::ZIPPER,
    equal_sum::REGION_SUM,
    classes::ENTROPIC,
    classes::MODULAR,
    regex::REGEX,
    cage::LITTLE_KILLER,
    sandwich::SANDWICH,
    xsum::XSUM,
    skyscraper::SKYSCRAPER,
    skyscraper::HIDDEN_SKYSCRAPER,
    index::NUMBERED_ROOM,
];

/// The rule with this keyword, in any case.
pub fn find(keyword: &str) -> Option<&'static Descriptor> {
    RULES.iter().find(|rule| rule.keyword.eq_ignore_ascii_case(keyword))
}
