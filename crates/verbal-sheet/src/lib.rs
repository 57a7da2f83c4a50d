//! Prints puzzles as a worksheet.
#![forbid(unsafe_code)]
