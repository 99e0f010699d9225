//! Worksheet calculator and grader for steering behaviours.

mod class;
mod diagnostic;
mod document;
mod grade;
mod pseudocode;
mod render;
mod source;
