//! Parsing and analysing pseudo-code.
