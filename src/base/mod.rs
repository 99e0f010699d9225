//! What every part needs: messages and their languages, diagnostics, files and TOML.

pub mod message;

pub mod names;

pub mod diagnostic;

pub mod files;

pub mod toml_tree;
