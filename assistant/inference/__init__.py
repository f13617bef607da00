"""Fetching, quantising and running ONNX models."""
