"""A model as an ONNX graph of standard operators, in float64. Needs the extra "onnx"."""
