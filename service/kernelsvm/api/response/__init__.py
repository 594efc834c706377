"""From results and errors to replies: JSON, CSV, pictures, pages and problem documents."""
