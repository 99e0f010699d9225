//! What people get to read: `reports` decides what is said, `formats` how a file holds it, and
//! `pages` adds the fields and scripts with which students answer in a browser.

pub mod reports;

pub mod formats;

pub mod pages;
