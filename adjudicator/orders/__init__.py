"""The order language: text in, typed orders out, and back again."""
