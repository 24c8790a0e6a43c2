//! Sudoku: solving, generating, grading and explaining.
