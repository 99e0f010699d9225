//! Pages served to a browser on this computer.

mod server;

pub use server::{Server, script, style};
