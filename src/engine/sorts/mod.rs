//! The sorts of answer. Each is one file, which says how it is read, compared, given part of its
//! points and printed, and which control it gets on a page. Its fields are what an outline stores.

mod boids;
mod choice;
mod list;
mod margin;
mod matrix;
mod names;
mod number;
mod quaternion;
mod sequence;
mod set;
mod sort;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod vector;

pub use margin::Margin;
pub use names::Names;
pub use sort::{AnswerSort, Control, Likeness, Shares};
pub use table::judge_entries;
pub use trace::Round;

use serde::{Deserialize, Serialize};

/// Makes `Sort`, which stands for whichever of these it holds.
macro_rules! sorts {
    ($($file:ident::$sort:ident,)*) => {
        $(pub use $file::$sort;)*

        /// Answer files hold these names, so none is ever changed.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Sort {
            $($sort($sort),)*
        }

        impl std::ops::Deref for Sort {
            type Target = dyn AnswerSort;
            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$sort(sort) => sort,)*
                }
            }
        }

        $(impl From<$sort> for Sort {
            fn from(sort: $sort) -> Self {
                Self::$sort(sort)
            }
        })*
    };
}

sorts! {
    boids::Boids,
    choice::Choice,
    list::NumberList,
    matrix::Matrix,
    number::Scalar,
    quaternion::Quaternion,
    sequence::Sequence,
    set::Set,
    table::Table,
    trace::Trace,
    vector::Vector,
}

impl Sort {
    pub const NUMBER: Self = Self::Scalar(Scalar);
    pub const VECTOR: Self = Self::Vector(Vector { size: 2, or_none: false });
    pub const YES_OR_NO: Self = Self::Choice(Choice::YES_OR_NO);

    /// That of so many numbers in a row.
    pub fn of_numbers(size: usize) -> Option<Self> {
        match size {
            1 => Some(Self::NUMBER),
            2..=4 => Some(Vector { size, or_none: false }.into()),
            _ => None,
        }
    }
}
