"""What is done to rows before a kernel reads them."""
