"""Benchmarks and fixture generation."""
