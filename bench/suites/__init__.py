"""The benchmarks, in a package for each command."""
