"""Text, Markdown, HTML and Word files: their prose, and how edits to it are written back."""
