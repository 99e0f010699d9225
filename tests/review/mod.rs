//! `steersheet review`, driven over HTTP as its page drives it.

mod client;
mod guards;
mod marking;
mod marks_file;
mod saving;
