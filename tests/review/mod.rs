//! `steersheet review`, driven over HTTP as its page drives it.

mod client;
mod feedback;
mod guards;
mod marking;
mod marks_file;
mod released;
mod rubrics;
mod saving;
mod words;
