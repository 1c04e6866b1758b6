"""What the owner has set or chosen, the reader of files that people type, and safe writes."""
