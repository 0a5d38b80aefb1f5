//! Number baseball, Bulls and Cows and Mastermind.
