//! What it means for a command that a solution file gives no grid.

use sudokuc::DecodeError;

use crate::answer::Solution;
use crate::failure::{Failure, Status};
use crate::input::Loaded;

/// The answer for a puzzle whose solution file, called `name`, gave this error.
pub fn refusal(error: &DecodeError, loaded: &Loaded, name: &str) -> Solution {
    use DecodeError::*;
    let about_file = |status| Failure::new(status, error.to_errors()).within(name, "");
    match error {
        Infeasible => Solution::None(about_file(Status::No)),
        Broken(_) => Solution::Unknown(loaded.failure(Status::No, error.to_errors())),
        NoGrid(_) | OtherBoard(_) => Solution::Unknown(about_file(Status::No)),
        Stopped(_) | Empty | Fractional { .. } => Solution::Unknown(about_file(Status::NoAnswer)),
        Truncated | Malformed(_) | Unrecognised | NeedsModel | OtherModel(_) => {
            Solution::Unknown(about_file(Status::BadInput))
        }
    }
}
