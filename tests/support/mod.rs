//! What the tests of every area share.

pub mod program;
pub mod server;
