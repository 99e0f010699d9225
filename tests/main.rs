//! The product as its users meet it: through the binary, and through the library.

mod class;
mod cli;
mod engine;
mod explore;
mod review;
mod support;
