"""Score whole answers against labelled questions, with and without a language model."""
