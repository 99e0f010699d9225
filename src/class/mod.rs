//! A whole class: finding submissions, the roster, statistics and LMS formats.

mod intake;

pub use intake::{Account, Content, Found, HandIn, Intake, Likeness, Lms, Opened, Platform, find};
