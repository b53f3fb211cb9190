"""From Markdown and walk-throughs to pages, embeds and posts."""
