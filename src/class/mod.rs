//! A whole class: finding submissions, the roster, statistics and LMS formats.
