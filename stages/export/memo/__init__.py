"""The memo for our own side. `outline` says what is in it; `markdown` and `word` say how it looks."""
