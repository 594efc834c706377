"""What use cases and jobs share: references to models, loaded models, and limits."""
