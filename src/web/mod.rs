//! Pages served to a browser on this computer.

pub mod explore;
pub mod review;
mod server;

pub use server::{Server, script, style};
