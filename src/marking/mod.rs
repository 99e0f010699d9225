//! From one answer file to its marks, and the checks that a sheet can be marked fairly.

pub mod answers;

pub mod grade;

pub mod verify;

pub mod draw;
