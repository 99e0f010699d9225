//! What people get to read: `reports` decides what is said, and `formats` how a file holds it.

pub mod reports;

pub mod formats;
