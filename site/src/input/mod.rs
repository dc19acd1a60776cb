//! Reads content files within limits, and collects what is wrong with them.

mod excerpt;
pub(crate) mod limits;
mod paths;
mod problems;
mod source;

pub(crate) use paths::{check_inside, find_file, is_data_url};
pub use problems::Problems;
pub(crate) use source::{Source, is_stray, over_limit, plain_digits, read_bytes};
