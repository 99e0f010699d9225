//! From a sheet to its tasks, each worked step by step. Nothing here knows of students.

pub mod math;

pub mod document;

pub mod sorts;

pub mod working;

pub mod steering;

pub mod pseudocode;

pub mod kinds;

pub mod sheet;
