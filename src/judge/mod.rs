//! The three problems as the judge poses them.
