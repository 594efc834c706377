"""The kernels on numbers that come with the service, and the algebra that combines kernels."""
